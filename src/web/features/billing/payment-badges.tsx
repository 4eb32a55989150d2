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

export function PaymentBadges({ status, sandbox }: Pick<PaymentView, 'status' | 'sandbox'>) {
  const [label, tone] = PAYMENT_LOOKS[status];
  return (
    <span className="flex gap-1.5">
      <Badge tone={tone}>{label}</Badge>
      {sandbox && <Badge tone="warn">Sandbox</Badge>}
    </span>
  );
}
