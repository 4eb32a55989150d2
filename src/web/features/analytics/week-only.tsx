import { ChartLine } from 'lucide-react';
import { cheapestWith } from '../../../domain/billing/limits.ts';
import { useApi } from '../../api/queries.ts';
import { UpgradeLink } from '../../shared/plan/explain.tsx';
import { Answer } from '../../ui/card.tsx';
import { Empty } from '../../ui/states.tsx';
import { Method } from './method.tsx';
import { Recommendations } from './recommendations.tsx';
import { Totals } from './totals.tsx';

/** What a plan without analytics sees. */
export function WeekOnly() {
  const week = useApi('GET /api/analytics/week');
  const tier = cheapestWith('analytics');
  return (
    <div className="space-y-4">
      <Answer query={week}>{(comparison) => <Totals {...comparison} />}</Answer>
      <Empty
        Icon={ChartLine}
        title="See what is behind these totals"
        advice="Your plan shows the last 7 days. An upgrade adds any date range, every post's figures, a heat map of your hours, and results by account, format and campaign."
      >
        {tier && (
          <span className="text-accent *:inline-flex *:min-h-11 *:items-center">
            <UpgradeLink tier={tier} />
          </span>
        )}
      </Empty>
      <Recommendations />
      <Method />
    </div>
  );
}
