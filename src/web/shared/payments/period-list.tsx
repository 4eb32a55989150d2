import { formatPlanDay } from '../../../domain/billing/payment.ts';
import { PLANS } from '../../../domain/billing/plans.ts';
import type { Period } from '../../../domain/billing/subscription.ts';

export function PeriodList({ periods }: { periods: Period<string>[] }) {
  return (
    <ol aria-label="Periods" className="mt-3 divide-y divide-line rounded-xl border border-line px-4 text-sm">
      {periods.map(({ plan, from, until }, index) => (
        <li key={from} className="flex justify-between gap-x-4 py-2.5 max-sm:flex-col">
          <span className="font-bold">{PLANS[plan].name}</span>
          <span className="text-muted">
            {index === 0 ? 'Now' : formatPlanDay(from)} to {formatPlanDay(until)}
          </span>
        </li>
      ))}
    </ol>
  );
}
