import { Download, ReceiptText } from 'lucide-react';
import { useState } from 'react';
import type { ListedPayment } from '../../../contract/admin.ts';
import { formatShillings } from '../../../domain/billing/money.ts';
import { describeOrder, METHOD_NAMES, PAYMENT_STATUSES } from '../../../domain/billing/payment.ts';
import { useApi } from '../../api/queries.ts';
import { PAYMENT_LOOKS, PaymentBadges } from '../../shared/payments/payment-badges.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Choice } from '../../ui/fields.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Link } from '../../ui/link.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Empty } from '../../ui/states.tsx';
import { AcceptPayment } from './accept-payment.tsx';
import { FILTERS, MonthChoice, Pager, ROWS, SearchBox } from './parts.tsx';
import { customerPath, useConsoleAddress } from './use-console-address.ts';

const STATUSES = [
  ['', 'Any status'],
  ['check', 'To check'],
  ...PAYMENT_STATUSES.map((status) => [status, PAYMENT_LOOKS[status][0]] as const),
] as const;

export function Payments() {
  const { get, oneOf, page, change } = useConsoleAddress();
  const customer = get('customer');
  const filter = {
    search: get('search'),
    month: get('month'),
    status: oneOf('status', [...PAYMENT_STATUSES, 'check']),
    ...(customer && { customer }),
  };
  const query = useApi('GET /api/admin/payments', { query: { ...filter, page } });

  return (
    <>
      <div className={FILTERS}>
        <SearchBox placeholder="Name, phone, code or receipt" />
        <Choice
          label="Status"
          value={filter.status}
          options={STATUSES}
          onChoose={(status) => change({ status })}
        />
        <MonthChoice unchosen="Any month" />
      </div>
      <div className="mb-4 flex flex-wrap gap-2">
        <a
          href={`/api/admin/payments.csv?${new URLSearchParams(filter).toString()}`}
          download
          className={buttonClass({})}
        >
          <Download />
          Export CSV
        </a>
        {customer && <Button onClick={() => change({ customer: '' })}>Show everyone's</Button>}
      </div>
      <Loaded query={query} what="payments">
        {({ rows, hasMore }) =>
          rows.length === 0 ? (
            <Empty
              Icon={ReceiptText}
              title="No payments"
              advice="Every attempt to pay that matches is listed here."
            />
          ) : (
            <>
              <ul className={ROWS}>
                {rows.map((payment) => (
                  <PaymentRow key={payment.id} payment={payment} />
                ))}
              </ul>
              <Pager hasMore={hasMore} />
            </>
          )
        }
      </Loaded>
    </>
  );
}

function PaymentRow({ payment }: { payment: ListedPayment }) {
  const { customerId, payer, plan, billing, amount, method, status, sandbox, details, createdAt } = payment;
  const timeZone = useTimeZone();
  const [accepting, setAccepting] = useState(false);
  return (
    <li className="grid grid-cols-1 gap-1.5 px-4 py-3">
      <p className="flex justify-between gap-3 font-semibold">
        {customerId ? (
          <Link to={customerPath(customerId)} className="link truncate">
            {payer}
          </Link>
        ) : (
          <span className="truncate">{payer}</span>
        )}
        <span className="whitespace-nowrap">{formatShillings(amount)}</span>
      </p>
      <p className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1 text-sm">
        {describeOrder({ tier: plan, billing })}
        <PaymentBadges status={status} sandbox={sandbox} method={method} />
      </p>
      <p className="text-xs text-muted">
        {[formatTime(createdAt, timeZone), METHOD_NAMES[method], ...details].join(' · ')}
      </p>
      {(status === 'review' || status === 'unconfirmed') && (
        <Button className="justify-self-start" onClick={() => setAccepting(true)}>
          The money arrived
        </Button>
      )}
      {accepting && <AcceptPayment payment={payment} onClose={() => setAccepting(false)} />}
    </li>
  );
}
