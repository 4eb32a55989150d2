import { keepPreviousData } from '@tanstack/react-query';
import { HandCoins, Store } from 'lucide-react';
import { useState } from 'react';
import type { SaleView } from '../../../contract/sales.ts';
import { formatShillings } from '../../../domain/billing/money.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { RECENT_DAYS } from '../../../domain/sales/limits.ts';
import { useApi } from '../../api/queries.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { SoldOne } from '../../shared/sales/sold-one.tsx';
import { undoSale } from '../../shared/sales/undo-sale.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { useMayChange } from '../../shared/workspace/use-may-change.ts';
import { useWorksAlone } from '../../shared/workspace/use-workspaces.ts';
import { Button } from '../../ui/button.tsx';
import { Card, Footnote } from '../../ui/card.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Empty } from '../../ui/states.tsx';
import { Totals } from './totals.tsx';

const PAGE_SIZE = 20;

export function RecentSales() {
  const [offset, setOffset] = useState(0);
  const query = useApi(
    'GET /api/sales',
    { query: { limit: PAGE_SIZE, offset } },
    { placeholderData: keepPreviousData },
  );
  return (
    <Loaded query={query} what="your sales">
      {({ sales, hasMore, recent }) => (
        <div className="max-w-3xl space-y-4">
          <Card title={`The last ${RECENT_DAYS} days`} sandbox={recent.sandbox}>
            <div className="flex flex-wrap items-center justify-between gap-4">
              <Totals {...recent} />
              <SoldOne variant="primary" size="regular" className="max-sm:w-full" />
            </div>
            <Footnote>
              {recent.taps > 0 && 'A tap is counted each time that a person opens an order link. '}
              Sales are as you recorded them.
            </Footnote>
          </Card>
          {sales.length > 0 && (
            <ul aria-label="Recent sales" className="card divide-y divide-line">
              {sales.map((sale) => (
                <SaleRow key={sale.id} sale={sale} />
              ))}
            </ul>
          )}
          {sales.length === 0 && offset === 0 && (
            <Empty
              Icon={HandCoins}
              title="No sales recorded yet"
              advice="A customer who taps an order link sends you a short reference. Type it under I sold one, and the sale is credited to its post."
            />
          )}
          {(offset > 0 || hasMore) && (
            <nav aria-label="Pages" className="flex justify-between">
              <Button disabled={offset === 0} onClick={() => setOffset(offset - PAGE_SIZE)}>
                Newer
              </Button>
              <Button disabled={!hasMore} onClick={() => setOffset(offset + PAGE_SIZE)}>
                Older
              </Button>
            </nav>
          )}
        </div>
      )}
    </Loaded>
  );
}

function SaleRow({ sale }: { sale: SaleView }) {
  const { id, productName, quantity, amount, network, onShopPage, postText, reference, recordedBy } = sale;
  const [timeZone, worksAlone, mayUndo] = [useTimeZone(), useWorksAlone(), useMayChange(sale)];
  const what = `${quantity > 1 ? `${quantity.toLocaleString('en')} × ` : ''}${productName ?? 'Sale'}`;
  const source = [reference, onShopPage && 'Shop page', network && NETWORK_NAMES[network].short, postText];
  return (
    <li className="flex gap-3 p-3 text-sm sm:px-5">
      {network ? (
        <NetworkIcon network={network} />
      ) : (
        <span aria-hidden className="grid size-9 shrink-0 place-items-center rounded-lg bg-sunken text-muted">
          {onShopPage ? <Store size={18} /> : <HandCoins size={18} />}
        </span>
      )}
      <div className="min-w-0 flex-1">
        <p className="flex justify-between gap-3 font-bold">
          <span className="truncate">{what}</span>
          <span className="shrink-0 tabular-nums">{formatShillings(amount)}</span>
        </p>
        <div className="flex items-center justify-between gap-2">
          <div className="min-w-0 text-muted">
            <p className="truncate">{source.filter(Boolean).join(' · ')}</p>
            <p className="text-xs">
              {formatTime(sale.recordedAt, timeZone)}
              {!worksAlone && recordedBy && `, by ${recordedBy}`}
              {sale.sandbox && ' · Sandbox'}
            </p>
          </div>
          {mayUndo && (
            <ConfirmButton
              variant="quiet"
              size="compact"
              className="-mr-2.5"
              aria-label={`Undo: ${what}`}
              question="Undo this sale?"
              says={`${what}, for ${formatShillings(amount)}, is taken out of your figures.`}
              verb="Undo the sale"
              onConfirm={() => void undoSale(id)}
            >
              Undo
            </ConfirmButton>
          )}
        </div>
      </div>
    </li>
  );
}
