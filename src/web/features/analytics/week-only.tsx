import { ChartLine } from 'lucide-react';
import { useApi } from '../../api/queries.ts';
import { UpgradeOffer } from '../../shared/plan/upgrade-offer.tsx';
import { Answer } from '../../ui/card.tsx';
import { Method } from './method.tsx';
import { Recommendations } from './recommendations.tsx';
import { Totals } from './totals.tsx';

/** What a plan without analytics sees. */
export function WeekOnly() {
  const week = useApi('GET /api/analytics/week');
  return (
    <div className="space-y-4">
      <Answer query={week}>{(comparison) => <Totals {...comparison} />}</Answer>
      <UpgradeOffer
        feature="analytics"
        Icon={ChartLine}
        title="See what is behind these totals"
        advice="Your plan shows the last 7 days. An upgrade adds any date range, what sold by product, network and post, every post's figures, a heat map of your hours, and results by account, format and campaign."
      />
      <Recommendations />
      <Method />
    </div>
  );
}
