import { useState } from 'react';
import type { Customer } from '../../../contract/admin.ts';
import { PLANS, TIERS } from '../../../domain/billing/plans.ts';
import { describePeriods, isLower } from '../../../domain/billing/subscription.ts';
import { MAX_REASON_LENGTH } from '../../../domain/site/support.ts';
import { DEFAULT_TIME_ZONE } from '../../../domain/time/durations.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { api } from '../../api/client.ts';
import { Alert, ErrorAlert } from '../../ui/alert.tsx';
import { Dialog, SubmitActions } from '../../ui/dialog.tsx';
import { CheckField, Choice, Form, TextField, type ReadField } from '../../ui/fields.tsx';
import { useConsoleChange } from './use-console-change.ts';

export function ChangePlan({ customer, onClose }: { customer: Customer; onClose: () => void }) {
  const [plan, setPlan] = useState(customer.plan);
  const [keepLower, setKeepLower] = useState(true);
  const lower = customer.periods.filter((period) => isLower(period.plan, plan));
  const replaced = customer.periods.filter((period) => !keepLower || !lower.includes(period));
  const samePlan = customer.periods.find((period) => period.plan === plan);
  const change = useConsoleChange(
    (field: ReadField) =>
      api('POST /api/admin/customers/:id/plan', {
        params: { id: customer.id },
        body: { plan, keepLower, until: field('until'), reason: field('reason') },
      }),
    onClose,
  );

  return (
    <Dialog title={`Change ${customer.fullName}'s plan`} onClose={onClose}>
      <Form onSubmit={change.mutate}>
        <div className="grid gap-4">
          <p className="text-sm text-muted">
            This starts now, in place of any trial. No money moves. They are told.
          </p>
          <Choice
            label="Plan"
            value={plan}
            options={TIERS.map((tier) => [tier, PLANS[tier].name])}
            onChoose={setPlan}
          />
          {plan !== 'starter' && (
            <TextField
              label="Last day"
              name="until"
              type="date"
              key={plan}
              defaultValue={samePlan ? dateIn(new Date(samePlan.until), DEFAULT_TIME_ZONE) : ''}
              required
            />
          )}
          {lower.length > 0 && (
            <CheckField checked={keepLower} onChange={({ target }) => setKeepLower(target.checked)}>
              Let their unused time on {lower.map((period) => PLANS[period.plan].name).join(' and ')} follow
              it
            </CheckField>
          )}
          {replaced.length > 0 && <Alert tone="warn">It replaces {describePeriods(replaced)}.</Alert>}
          <TextField
            label="Reason"
            name="reason"
            maxLength={MAX_REASON_LENGTH}
            hint="Kept in the audit trail, and in their data download."
            required
          />
          <ErrorAlert error={change.error} />
        </div>
        <SubmitActions onClose={onClose} busy={change.isPending}>
          Save plan
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
