import type { SalesComparison } from '../../../contract/analytics.ts';
import {
  describeSalesChange,
  SALES_MEASURE_NAMES,
  salesText,
  type SalesMeasure,
} from '../../../domain/results/sales-figures.ts';
import { countOf } from '../../../domain/text/words.ts';
import { Figure } from '../../ui/card.tsx';
import { ChangeText } from './change.tsx';

const BESIDE = ['taps', 'questions', 'answerSeconds'] as const;

/** `recordedBy` finishes "as … recorded them". */
export function SalesTotals({ totals, previous, recordedBy }: SalesComparison & { recordedBy: string }) {
  const changeOf = (measure: Exclude<SalesMeasure, 'views'>) => (
    <ChangeText {...describeSalesChange(measure, previous[measure], totals[measure])} />
  );
  return (
    <dl className="grid grid-cols-3 gap-x-2 gap-y-4 md:grid-cols-5">
      <div className="col-span-full md:col-span-2">
        <dt className="text-sm text-muted">
          {countOf(totals.sales, 'sale')}, as {recordedBy} recorded them
        </dt>
        <dd className="flex flex-wrap items-baseline gap-x-3">
          <span className="text-3xl font-extrabold tracking-tight">{salesText('amount', totals.amount)}</span>
          {changeOf('amount')}
        </dd>
      </div>
      {BESIDE.map((measure) => (
        <div key={measure}>
          <dt className="text-xs text-muted">{SALES_MEASURE_NAMES[measure]}</dt>
          <dd className="text-base font-extrabold tracking-tight sm:text-xl">
            <SalesFigure measure={measure} value={totals[measure]} />
          </dd>
          <dd className="flex">{changeOf(measure)}</dd>
          {measure === 'questions' && Boolean(totals.unanswered) && (
            <dd className="text-xs text-muted">{salesText(measure, totals.unanswered)} unanswered</dd>
          )}
        </div>
      ))}
    </dl>
  );
}

export function SalesFigure({ measure, value }: { measure: SalesMeasure; value: number | null }) {
  return value === null ? <Figure value={null} /> : salesText(measure, value);
}
