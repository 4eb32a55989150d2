import { RECENT_DAYS } from '../../../domain/sales/limits.ts';
import { useApi } from '../../api/queries.ts';
import { SoldOne } from '../../shared/sales/sold-one.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Answer, Card, Footnote } from '../../ui/card.tsx';
import { Totals } from './totals.tsx';

/** For the Dashboard, so that a reference can be typed on every plan. */
export default function SalesCard() {
  const query = useApi('GET /api/sales', { query: { limit: 1 } });
  return (
    <Card title="Sales" sandbox={query.data?.recent.sandbox} className="col-span-full">
      <div className="flex flex-wrap items-center justify-between gap-4">
        <Answer query={query}>{({ recent }) => <Totals {...recent} />}</Answer>
        <div className="flex gap-2 max-sm:w-full max-sm:*:flex-1">
          <SoldOne size="regular" />
          <ButtonLink to="/brand?show=sales">Recent sales</ButtonLink>
        </div>
      </div>
      <Footnote>
        {query.data?.sales.length === 0
          ? 'Add an order link to a post. When someone buys, the reference in their message says which post sold.'
          : `The last ${RECENT_DAYS} days. Sales are as you recorded them.`}
      </Footnote>
    </Card>
  );
}
