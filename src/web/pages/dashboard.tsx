import { FirstSteps } from '../features/dashboard/first-steps.tsx';
import { FollowersCard } from '../features/dashboard/followers-card.tsx';
import { GoalCard } from '../features/dashboard/goal-card.tsx';
import { MonthCard } from '../features/dashboard/month-card.tsx';
import { NeedsYou } from '../features/dashboard/needs-you.tsx';
import { NextPostCard } from '../features/dashboard/next-post-card.tsx';
import { QuickActions } from '../features/dashboard/quick-actions.tsx';
import { Stats } from '../features/dashboard/stats.tsx';
import { TopPostCard } from '../features/dashboard/top-post-card.tsx';
import { TrendCard } from '../features/dashboard/trend-card.tsx';
import { TypesCard } from '../features/dashboard/types-card.tsx';
import { useDashboard } from '../features/dashboard/use-dashboard.ts';
import { WritersCard } from '../features/dashboard/writers-card.tsx';
import { IfMay } from '../shared/workspace/if-may.tsx';
import { useWorkspaces } from '../shared/workspace/use-workspaces.ts';
import { AfterFirstPaint } from '../ui/after-first-paint.tsx';
import { lazyPart } from '../ui/lazy-dialog.tsx';
import { Link } from '../ui/link.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Loading } from '../ui/states.tsx';

const SalesCard = lazyPart(() => import('../features/sales/sales-card.tsx'));

const HEADING = 'min-w-0 truncate text-lg font-extrabold tracking-tight';
const CARDS = 'grid grid-cols-1 gap-4 md:grid-cols-2 lg:grid-cols-3';

export default function Dashboard() {
  const { isLoading, name, calls } = useDashboard();
  const { all, current } = useWorkspaces();
  if (isLoading) return <Loading label="Loading your dashboard..." />;
  // "Nothing needs you" would be untrue above the first steps.
  const isStarting = calls.needs.data?.length === 0 && calls.steps.data?.scheduled === false;

  return (
    <div className="grid grid-cols-1 gap-4 lg:grid-cols-[minmax(0,1fr)_auto]">
      <div className="*:mb-0!">
        <PageHeader
          leadOnPhones
          title={`Welcome back, ${name}`}
          lead="Manage your AI-powered content strategy."
        />
      </div>
      <div className="col-span-full space-y-4 empty:hidden">
        {!isStarting && <NeedsYou query={calls.needs} />}
        <IfMay least="editor">{calls.steps.data && <FirstSteps taken={calls.steps.data} />}</IfMay>
      </div>
      <QuickActions className="self-center lg:col-start-2 lg:row-start-1" />
      <div className="col-span-full mt-2 space-y-4">
        <h2 className={HEADING}>What is next{all.length > 1 && ` for ${current?.label}`}</h2>
        <Stats summary={calls.summary} media={calls.media} />
        <div className={CARDS}>
          <div className="grid grid-cols-1 grid-rows-[1fr_auto] gap-4 lg:col-span-2">
            <NextPostCard query={calls.upcoming} />
            <AfterFirstPaint>
              <GoalCard query={calls.summary} />
            </AfterFirstPaint>
          </div>
          <AfterFirstPaint>
            <MonthCard />
          </AfterFirstPaint>
        </div>
        <AfterFirstPaint>
          <div className="mb-1 flex items-center justify-between gap-2">
            <h2 className={HEADING}>How it is going</h2>
            <Link to="/analytics" className="link flex min-h-11 shrink-0 items-center text-sm">
              See recommendations
            </Link>
          </div>
          <div className={CARDS}>
            <SalesCard />
            <TrendCard query={calls.trend} />
            <TopPostCard query={calls.top} />
            <TypesCard query={calls.types} />
            <FollowersCard query={calls.followers} />
            <WritersCard query={calls.writers} />
          </div>
        </AfterFirstPaint>
      </div>
    </div>
  );
}
