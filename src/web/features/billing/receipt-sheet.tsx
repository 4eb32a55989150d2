import type { Receipt } from '../../../contract/billing.ts';
import { formatShillings } from '../../../domain/billing/money.ts';
import { formatPlanDay, NOT_A_TAX_INVOICE, SANDBOX_NOTE } from '../../../domain/billing/payment.ts';
import { DEFAULT_TIME_ZONE } from '../../../domain/time/durations.ts';
import { Alert } from '../../ui/alert.tsx';
import { formatTime } from '../../ui/format-time.ts';
import './receipt-sheet.css';

export function ReceiptSheet({ receipt }: { receipt: Receipt }) {
  const { seller, buyer, amount, vat, credit } = receipt;
  const pinOf = ({ pin }: { pin: string }) => pin && `KRA PIN ${pin}`;

  return (
    <article className="receipt-sheet card grid grid-cols-1 gap-6 p-5 sm:p-9">
      <div>
        <h1 className="text-2xl font-extrabold tracking-tight">Payment receipt</h1>
        <p className="mt-1 font-semibold text-muted">{receipt.number}</p>
      </div>
      {receipt.sandbox && <Alert tone="warn">{SANDBOX_NOTE}</Alert>}
      {receipt.reversed && <Alert tone="warn">This payment was returned to the card.</Alert>}
      {!receipt.reversed && receipt.refunded > 0 && (
        <Alert tone="warn">
          {formatShillings(receipt.refunded)} of this payment was returned to the card.
        </Alert>
      )}
      <dl className="grid grid-cols-1 gap-x-8 gap-y-4 text-sm sm:grid-cols-2">
        <Fact term="From" lines={[seller.name, seller.address, seller.email, pinOf(seller)]} />
        <Fact term="To" lines={[buyer.name, buyer.email, pinOf(buyer)]} />
        <Fact term="Paid on" lines={[formatTime(receipt.paidAt, DEFAULT_TIME_ZONE)]} />
        <Fact
          term="Paid with"
          lines={[receipt.paidWith, receipt.reference && `Reference ${receipt.reference}`]}
        />
      </dl>
      <div className="border-y border-line py-4">
        <p className="flex justify-between gap-4 font-semibold">
          {receipt.item}
          <span className="whitespace-nowrap">{formatShillings(amount - vat)}</span>
        </p>
        <p className="mt-1 text-sm text-muted">
          {formatPlanDay(receipt.from)} to {formatPlanDay(receipt.until)}
          {credit > 0 && `, with time added for the unused ${formatShillings(credit)} of a lower plan`}
        </p>
        {vat > 0 && (
          <p className="mt-3 flex justify-between gap-4">
            VAT at {receipt.vatPercent}%<span>{formatShillings(vat)}</span>
          </p>
        )}
      </div>
      <p className="-mt-2 flex items-baseline justify-between gap-4 font-bold">
        Total paid
        <span className="text-2xl font-extrabold tracking-tight">{formatShillings(amount)}</span>
      </p>
      <p className="text-xs text-muted">
        {vat === 0 && 'No VAT was charged. '}
        {NOT_A_TAX_INVOICE}
      </p>
    </article>
  );
}

function Fact({ term, lines }: { term: string; lines: (string | null)[] }) {
  return (
    <div>
      <dt className="mb-0.5 text-xs font-bold text-muted">{term}</dt>
      <dd className="whitespace-pre-line">{lines.filter(Boolean).join('\n')}</dd>
    </div>
  );
}
