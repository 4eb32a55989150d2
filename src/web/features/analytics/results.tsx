import { keepPreviousData } from '@tanstack/react-query';
import { ChartLine } from 'lucide-react';
import { MINUTE } from '../../../domain/time/durations.ts';
import { useApi } from '../../api/queries.ts';
import { explain } from '../../shared/plan/explain.tsx';
import { IfMay } from '../../shared/workspace/if-may.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { lazyPart } from '../../ui/lazy-dialog.tsx';
import { Empty, Failure, Loading } from '../../ui/states.tsx';
import { AccountsCard } from './accounts-card.tsx';
import { BreakdownCard } from './breakdown-card.tsx';
import { HeatMap } from './heat-map.tsx';
import { Method } from './method.tsx';
import { PostsCard } from './posts-card.tsx';
import { Recommendations } from './recommendations.tsx';
import { SeriesCard } from './series-card.tsx';
import { Totals } from './totals.tsx';
import type { Scope } from './use-scope.ts';

const WhatSold = lazyPart(() => import('./what-sold.tsx'));

export function Results({ scope }: { scope: Scope }) {
  const query = useApi(
    'GET /api/analytics/overview',
    { query: scope },
    { placeholderData: keepPreviousData, refetchInterval: MINUTE },
  );
  const overview = query.data;
  if (!overview && query.isError)
    return (
      <Failure
        title="Your results could not be loaded."
        cause={explain(query.error)}
        onRetry={query.refetch}
      />
    );
  if (!overview) return <Loading label="Loading your results..." />;

  const hasAccounts = overview.channels.length > 0;
  const hasPosts = overview.totals.posts > 0;
  return (
    <div aria-busy={query.isPlaceholderData} className="space-y-4 transition-opacity aria-busy:opacity-60">
      {hasAccounts && <Totals {...overview} />}
      {!hasPosts && (
        <Empty
          Icon={ChartLine}
          title="No posts went out on these days."
          advice={
            hasAccounts
              ? 'Choose another period, or publish a post. Its first figures come within minutes.'
              : 'Connect an account and publish a post. Its first figures come within minutes.'
          }
        >
          <IfMay least={hasAccounts ? 'contributor' : 'editor'}>
            <ButtonLink variant="primary" to={hasAccounts ? '/compose' : '/manageplatforms'}>
              {hasAccounts ? 'Write a post' : 'Connect an account'}
            </ButtonLink>
          </IfMay>
        </Empty>
      )}
      <WhatSold scope={scope} hasAccounts={hasAccounts} />
      {hasAccounts && <SeriesCard {...overview} />}
      <Recommendations />
      {hasAccounts && <AccountsCard accounts={overview.channels} />}
      {hasPosts && (
        <>
          <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
            <BreakdownCard overview={overview} />
            <HeatMap cells={overview.heatMap} />
          </div>
          <PostsCard key={JSON.stringify(scope)} scope={scope} />
        </>
      )}
      {hasAccounts && <Method accounts={overview.channels} />}
    </div>
  );
}
