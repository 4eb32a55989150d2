import { ChevronRight, ReceiptText } from 'lucide-react';
import type { PaymentView } from '../../../contract/billing.ts';
import { formatShillings } from '../../../domain/billing/money.ts';
import { describeOrder, METHOD_NAMES } from '../../../domain/billing/payment.ts';
import { PaymentBadges } from '../../shared/payments/payment-badges.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { formatTime } from '../../ui/format-time.ts';
import { Link } from '../../ui/link.tsx';
import { Section } from '../../ui/section.tsx';
import { Empty } from '../../ui/states.tsx';

export function PaymentList({ payments }: { payments: PaymentView[] }) {
  const timeZone = useTimeZone();
  if (payments.length === 0)
    return (
      <Empty
        Icon={ReceiptText}
        title="No payments yet"
        advice="When you pay for a plan, its receipt is kept here."
      />
    );

  return (
    <Section title="Payments" lead="Open one for its receipt, or to see what happened.">
      <ul className="-mx-2 -mb-2 divide-y divide-line">
        {payments.map(({ id, plan, billing, amount, method, status, sandbox, createdAt, receiptNumber }) => (
          <li key={id}>
            <Link
              to={receiptNumber ? `/receipts/${id}` : `/subscribe?payment=${id}`}
              className="flex items-center gap-2 rounded-xl px-2 py-3 hover:bg-sunken"
            >
              <span className="grid min-w-0 flex-1 gap-1">
                <span className="flex justify-between gap-3 font-semibold">
                  {describeOrder({ tier: plan, billing })}
                  <span className="whitespace-nowrap">{formatShillings(amount)}</span>
                </span>
                <span className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1.5 text-xs text-muted sm:text-sm">
                  {METHOD_NAMES[method]} · {formatTime(createdAt, timeZone)}
                  <PaymentBadges status={status} sandbox={sandbox} method={method} />
                </span>
              </span>
              <ChevronRight size={18} className="shrink-0 text-muted" />
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
