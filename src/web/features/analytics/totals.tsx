import type { Comparison } from '../../../contract/analytics.ts';
import { rangeName } from '../../../domain/time/dates.ts';
import { TotalsGrid } from '../../shared/results/totals-grid.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { SandboxBadge } from '../../ui/card.tsx';
import { formatTime } from '../../ui/format-time.ts';

export function Totals({ range, previousRange, totals, previous, readAt, sandbox }: Comparison) {
  const timeZone = useTimeZone();
  return (
    <section aria-label="Totals">
      <div className="mb-2 flex flex-wrap items-center justify-between gap-x-2">
        <p className="text-sm font-bold">{rangeName(range)}</p>
        {sandbox && <SandboxBadge />}
      </div>
      <TotalsGrid totals={totals} previous={previous} />
      <p className="mt-2 text-xs text-muted">
        Compared with {rangeName(previousRange)}.{' '}
        {readAt
          ? `Newest figures read ${formatTime(readAt, timeZone)}.`
          : 'No figures have been read for these days.'}
      </p>
    </section>
  );
}
