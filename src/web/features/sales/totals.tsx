import type { SalesTotals } from '../../../contract/sales.ts';
import { formatShillings } from '../../../domain/billing/money.ts';
import { useApi } from '../../api/queries.ts';

export function Totals({ taps, sales, amount }: SalesTotals) {
  const isUncounted = useApi('GET /api/shop').data?.countsTaps === false && taps === 0;
  const figures = [
    ...(isUncounted ? [] : [['Taps', taps.toLocaleString('en')]]),
    ['Sales', sales.toLocaleString('en')],
    ['Sold for', formatShillings(amount)],
  ];
  return (
    <dl className="flex flex-wrap gap-x-7 gap-y-2">
      {figures.map(([label, figure]) => (
        <div key={label}>
          <dt className="text-xs text-muted">{label}</dt>
          <dd className="text-xl font-extrabold tracking-tight tabular-nums">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
