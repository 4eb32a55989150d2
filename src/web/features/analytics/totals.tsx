import type { Comparison } from '../../../contract/analytics.ts';
import { MEASURE_NAMES, MEASURES } from '../../../domain/results/figures.ts';
import { rangeName } from '../../../domain/time/dates.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { Figure, SandboxBadge } from '../../ui/card.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Change } from './change.tsx';

export function Totals({ range, previousRange, totals, previous, readAt, sandbox }: Comparison) {
  const timeZone = useTimeZone();
  return (
    <section aria-label="Totals">
      <div className="mb-3 flex flex-wrap items-center justify-between gap-2">
        <div className="text-sm text-muted">
          <p>
            <strong className="font-bold text-ink">{rangeName(range)}</strong>{' '}
            <span className="inline-block">against {rangeName(previousRange)}</span>
          </p>
          <p className="text-xs">
            {readAt
              ? `Newest figures read ${formatTime(readAt, timeZone)}`
              : 'No figures have been read for these days.'}
          </p>
        </div>
        {sandbox && <SandboxBadge />}
      </div>
      <dl className="grid grid-cols-2 gap-px overflow-hidden rounded-2xl border border-line bg-line shadow-card md:grid-cols-4">
        {MEASURES.map((measure) => (
          <div key={measure} className="bg-surface px-4 py-3 sm:p-5">
            <dt className="text-sm font-semibold text-muted">{MEASURE_NAMES[measure]}</dt>
            <dd className="text-2xl font-extrabold tracking-tight sm:text-3xl">
              <Figure value={totals[measure]} unit={measure === 'engagement' ? '%' : ''} />
            </dd>
            <dd>
              <Change measure={measure} before={previous[measure]} now={totals[measure]} />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
