import { CalendarDays, ChartLine, Sparkles } from 'lucide-react';
import { countOf } from '../../domain/text/words.ts';
import { Recommendations } from '../features/analytics/recommendations.tsx';
import { FirstSteps } from '../features/dashboard/first-steps.tsx';
import { FollowersCard } from '../features/dashboard/followers-card.tsx';
import { GoalCard } from '../features/dashboard/goal-card.tsx';
import { MonthCard } from '../features/dashboard/month-card.tsx';
import { NextPostCard } from '../features/dashboard/next-post-card.tsx';
import { Stats } from '../features/dashboard/stats.tsx';
import { TopPostCard } from '../features/dashboard/top-post-card.tsx';
import { TrendCard } from '../features/dashboard/trend-card.tsx';
import { TypesCard } from '../features/dashboard/types-card.tsx';
import { useDashboard } from '../features/dashboard/use-dashboard.ts';
import { WritersCard } from '../features/dashboard/writers-card.tsx';
import { IfMay } from '../shared/workspace/if-may.tsx';
import { AfterFirstPaint } from '../ui/after-first-paint.tsx';
import { Alert } from '../ui/alert.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { Link } from '../ui/link.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Loading } from '../ui/states.tsx';

export default function Dashboard() {
  const { isLoading, name, calls } = useDashboard();
  if (isLoading) return <Loading label="Loading your dashboard..." />;
  const needAttention = calls.summary.data?.needAttention ?? 0;

  return (
    <>
      <PageHeader
        leadOnPhones
        title={`Welcome back, ${name}`}
        lead="Manage your AI-powered content strategy in one place."
      >
        <IfMay least="contributor">
          <ButtonLink to="/ai-post-creation" variant="primary" className="max-sm:w-full">
            <Sparkles />
            Create Post
          </ButtonLink>
        </IfMay>
        <ButtonLink to="/calendar" className="whitespace-nowrap max-sm:flex-1">
          <CalendarDays />
          Schedule
        </ButtonLink>
        <ButtonLink to="/analytics" className="whitespace-nowrap max-sm:flex-1">
          <ChartLine />
          View Report
        </ButtonLink>
      </PageHeader>
      <div className="space-y-4">
        {needAttention > 0 && (
          <Alert tone="warn">
            {countOf(needAttention, 'post')} {needAttention === 1 ? 'needs' : 'need'} your attention.{' '}
            <Link to="/post-scheduler" className="font-bold underline underline-offset-4">
              See why
            </Link>
          </Alert>
        )}
        <IfMay least="editor">{calls.steps.data && <FirstSteps taken={calls.steps.data} />}</IfMay>
        <Stats summary={calls.summary} media={calls.media} />
        <div className="grid grid-cols-1 gap-4 md:grid-cols-2 lg:grid-cols-3">
          <TrendCard query={calls.trend} />
          <div className="grid grid-cols-1 gap-4">
            <NextPostCard query={calls.upcoming} />
            <GoalCard query={calls.summary} />
          </div>
          <AfterFirstPaint>
            <div className="col-span-full">
              <Recommendations />
            </div>
            <TopPostCard query={calls.top} />
            <MonthCard />
            <TypesCard query={calls.types} />
            <FollowersCard query={calls.followers} />
            <WritersCard query={calls.writers} />
          </AfterFirstPaint>
        </div>
      </div>
    </>
  );
}
