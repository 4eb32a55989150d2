import type { ReportSales } from '../../../../contract/report-page.ts';
import { SALES_GROUPINGS } from '../../../../domain/results/sales-figures.ts';
import { SalesRows } from '../../../shared/results/sales-rows.tsx';
import { SalesTotals } from '../../../shared/results/sales-totals.tsx';
import { Card } from '../../../ui/card.tsx';

export function Sales({ sales }: { sales: ReportSales }) {
  return (
    <Card title="What sold">
      <SalesTotals {...sales} recordedBy="the business" />
      {SALES_GROUPINGS.filter((by) => sales[by].count > 0).map((by) => (
        <div key={by} className="mt-5">
          <h3 className="break-after-avoid rounded-lg bg-sunken px-3 py-1.5 text-sm font-bold">By {by}</h3>
          <SalesRows {...sales[by]} totals={sales.totals} />
        </div>
      ))}
    </Card>
  );
}
