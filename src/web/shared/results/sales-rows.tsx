import type { SalesBreakdown, SalesFigures, SalesRow } from '../../../contract/analytics.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { describeRest, SALES_MEASURE_NAMES, salesText } from '../../../domain/results/sales-figures.ts';
import { countOf } from '../../../domain/text/words.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { SalesFigure } from './sales-totals.tsx';

const FIGURES = ['views', 'taps', 'questions', 'answerSeconds'] as const;

export function SalesRows({ totals, rows, count }: SalesBreakdown & { totals: SalesFigures }) {
  const rest = describeRest(totals, { rows, count });
  // The whole has a label already, so rows need their own only when they differ.
  const isMixed = rows.some(({ sandbox }) => !sandbox);
  return (
    <>
      <ul className="divide-y divide-line">
        {rows.map((row) => (
          <Row
            key={row.key}
            row={row}
            share={row.amount / totals.amount}
            showsSandbox={isMixed && row.sandbox}
          />
        ))}
      </ul>
      {rest && <p className="border-t border-line pt-3 text-sm text-muted">{rest}</p>}
    </>
  );
}

function Row({ row, share, showsSandbox }: { row: SalesRow; share: number; showsSandbox: boolean }) {
  const { name, networks, sales, amount } = row;
  const elsewhere = networks.map((network) => NETWORK_NAMES[network].short).filter((short) => short !== name);
  const [only, another] = networks;
  return (
    <li className="grid break-inside-avoid items-center gap-x-8 gap-y-2 py-3 text-sm md:grid-cols-2">
      <div className="min-w-0">
        <div className="flex items-center gap-2.5">
          {only && !another && <NetworkIcon network={only} size="small" />}
          <div className="min-w-0 flex-1">
            <p className="line-clamp-2 font-bold wrap-anywhere">{name}</p>
            <p className="text-xs text-muted">
              {[sales ? countOf(sales, 'sale') : 'No sales', ...elsewhere, showsSandbox && 'Sandbox']
                .filter(Boolean)
                .join(' · ')}
            </p>
          </div>
          {sales > 0 && <p className="shrink-0 font-extrabold tabular-nums">{salesText('amount', amount)}</p>}
        </div>
        {sales > 0 && (
          <div aria-hidden className="mt-1.5 h-1.5 rounded-full bg-sunken">
            <div
              className="h-full min-w-1.5 rounded-full bg-accent"
              style={{ width: `${Math.round(100 * share)}%` }}
            />
          </div>
        )}
      </div>
      <dl className="grid grid-cols-[1fr_1fr_1fr_auto] gap-x-1.5 md:grid-cols-4">
        {FIGURES.map((measure) => (
          <div key={measure} className="min-w-0">
            <dt className="text-xs text-muted">{SALES_MEASURE_NAMES[measure]}</dt>
            <dd className="flex pt-0.5 leading-4 font-bold tabular-nums">
              <SalesFigure measure={measure} value={row[measure]} />
            </dd>
          </div>
        ))}
      </dl>
    </li>
  );
}
