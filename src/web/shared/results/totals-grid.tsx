import type { Comparison } from '../../../contract/analytics.ts';
import { MEASURE_NAMES, MEASURES } from '../../../domain/results/figures.ts';
import { Figure } from '../../ui/card.tsx';
import { Change } from './change.tsx';

export function TotalsGrid({ totals, previous }: Pick<Comparison, 'totals' | 'previous'>) {
  return (
    <dl className="grid grid-cols-2 gap-px overflow-hidden rounded-2xl border border-line bg-line shadow-card md:grid-cols-4 print:grid-cols-4">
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
  );
}
