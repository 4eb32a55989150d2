import type { PaymentView } from '../../../contract/billing.ts';
import { Badge } from '../../ui/badge.tsx';

export const PAYMENT_LOOKS = {
  pending: ['Waiting', 'info'],
  paid: ['Paid', 'good'],
  failed: ['Not paid', 'neutral'],
  unconfirmed: ['Not confirmed', 'warn'],
  review: ['Being checked', 'warn'],
  reversed: ['Returned', 'neutral'],
} as const;

// We cannot tell a card page that is being filled in from one that was closed.
const LEFT_OPEN = ['Not finished', 'neutral'] as const;

export function PaymentBadges({
  status,
  sandbox,
  method,
}: Pick<PaymentView, 'status' | 'sandbox' | 'method'>) {
  const [label, tone] = status === 'pending' && method === 'card' ? LEFT_OPEN : PAYMENT_LOOKS[status];
  return (
    <span className="flex gap-1.5">
      <Badge tone={tone}>{label}</Badge>
      {sandbox && <Badge tone="warn">Sandbox</Badge>}
    </span>
  );
}
