import type { ListedPayment } from '../../../contract/admin.ts';
import { formatShillings } from '../../../domain/billing/money.ts';
import { describeOrder } from '../../../domain/billing/payment.ts';
import { MAX_REASON_LENGTH } from '../../../domain/site/support.ts';
import { api } from '../../api/client.ts';
import { ErrorAlert } from '../../ui/alert.tsx';
import { Dialog, SubmitActions } from '../../ui/dialog.tsx';
import { Form, TextField, type ReadField } from '../../ui/fields.tsx';
import { useConsoleChange } from './use-console-change.ts';

export function AcceptPayment({ payment, onClose }: { payment: ListedPayment; onClose: () => void }) {
  const { id, payer, amount, plan, billing, method, hasReceipt } = payment;
  const accept = useConsoleChange(
    (field: ReadField) =>
      api('POST /api/admin/payments/:id/accept', {
        params: { id },
        body: { reason: field('reason'), mpesaReceipt: field('code') },
      }),
    onClose,
  );

  return (
    <Dialog title="Accept this payment?" onClose={onClose}>
      <Form onSubmit={accept.mutate}>
        <div className="grid gap-4">
          <p className="text-sm text-muted">
            {hasReceipt
              ? `Part of it was refunded. ${payer} keeps all the time that it bought, unless you change their plan.`
              : `First find ${formatShillings(amount)} on your statement. ${payer} then gets ${describeOrder({ tier: plan, billing })} and a numbered receipt, which cannot be taken back.`}
          </p>
          {method === 'mpesa' && <TextField label="M-Pesa code" name="code" maxLength={12} optional />}
          <TextField label="Reason" name="reason" maxLength={MAX_REASON_LENGTH} required />
          <ErrorAlert error={accept.error} />
        </div>
        <SubmitActions onClose={onClose} busy={accept.isPending}>
          Accept
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
