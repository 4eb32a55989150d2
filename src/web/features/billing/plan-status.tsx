import { useMutation } from '@tanstack/react-query';
import { CreditCard } from 'lucide-react';
import { useState } from 'react';
import type { Overview } from '../../../contract/billing.ts';
import { formatShillings } from '../../../domain/billing/money.ts';
import { checkoutPath, formatPlanDay } from '../../../domain/billing/payment.ts';
import { PLANS } from '../../../domain/billing/plans.ts';
import { api, causeOf } from '../../api/client.ts';
import { queryClient } from '../../api/queries.ts';
import { PeriodList } from '../../shared/payments/period-list.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { toast } from '../../ui/toast.ts';
import { StarterLimits } from './starter-limits.tsx';

type Change = `POST /api/billing/${'end-trial' | 'cancel' | 'resume'}` | 'DELETE /api/billing/card';

const BADGES = {
  free: ['neutral', 'Free'],
  trial: ['info', 'Free trial'],
  active: ['good', 'Active'],
  grace: ['warn', 'Payment due'],
  cancelled: ['neutral', 'Cancelled'],
  unlimited: ['good', 'No limits'],
} as const;

export function PlanStatus({ overview }: { overview: Overview }) {
  const { plan, state, paidUntil, cancelled, renewal, savedCard, periods, payments, usage } = overview;
  const [ending, setEnding] = useState(false);
  const change = useMutation({
    mutationFn: (key: Change) =>
      key === 'POST /api/billing/cancel' ? api(key, { body: { now: ending } }) : api(key),
    async onSuccess({ message }) {
      await queryClient.invalidateQueries();
      toast('good', message);
    },
    async onError(error) {
      // The paid time may have run out while the page was open.
      await queryClient.invalidateQueries();
      toast('bad', 'Your plan was not changed.', causeOf(error));
    },
    onSettled: () => setEnding(false),
  });
  const pressing = (key: Change) => ({
    busy: change.isPending && change.variables === key,
    onClick: () => change.mutate(key),
  });
  const [tone, label] = BADGES[cancelled ? 'cancelled' : state];
  const billing = payments.find(({ status }) => status === 'paid')?.billing ?? 'monthly';

  return (
    <section aria-label="Your plan" className="card p-5 sm:p-7">
      <div className="flex items-center gap-3">
        <h2 className="text-2xl font-extrabold tracking-tight">
          {state === 'unlimited' ? 'Everything included' : PLANS[plan].name}
        </h2>
        <Badge tone={tone}>{label}</Badge>
      </div>
      <p className="mt-1.5 text-muted">{describe(overview)}</p>
      {periods.length > 1 && <PeriodList periods={periods} />}
      {savedCard && (
        <div className="mt-4 flex flex-wrap items-center gap-x-3 rounded-xl bg-sunken px-4 py-2 text-sm">
          <CreditCard size={18} className="shrink-0 text-accent" />
          <p className="min-w-44 flex-1 py-1">
            {renewal
              ? `Renews on ${formatPlanDay(renewal.at)}: ${formatShillings(renewal.amount)} from your ${savedCard}.`
              : `Your ${savedCard} will not be charged${cancelled ? ', unless you keep your plan' : ''}.`}
          </p>
          <ConfirmButton
            variant="quiet"
            size="compact"
            busy={pressing('DELETE /api/billing/card').busy}
            question={`Remove your ${savedCard}?`}
            says={`${renewal ? `Your plan will not renew by itself on ${formatPlanDay(renewal.at)}. ` : ''}The time that you have paid for stays. A card is saved again only by paying with it.`}
            verb="Remove card"
            onConfirm={() => change.mutate('DELETE /api/billing/card')}
          >
            Remove card
          </ConfirmButton>
        </div>
      )}
      {state !== 'unlimited' && (
        <div className="mt-5 flex flex-wrap gap-2 max-sm:*:grow">
          {paidUntil && (
            <ButtonLink
              to={checkoutPath({ tier: periods.at(-1)?.plan ?? plan, billing })}
              variant={renewal ? 'secondary' : 'primary'}
            >
              Renew now
            </ButtonLink>
          )}
          <ButtonLink to="/pricing" variant={paidUntil ? 'secondary' : 'primary'}>
            {paidUntil ? 'Change plan' : 'Choose a plan'}
          </ButtonLink>
          {(state === 'trial' || state === 'grace') && (
            <Button variant="quiet" onClick={() => setEnding(true)}>
              {state === 'trial' ? 'End trial' : 'Cancel plan'}
            </Button>
          )}
          {state === 'active' && (
            <Button
              variant="quiet"
              className="sm:ml-auto"
              {...pressing(`POST /api/billing/${cancelled ? 'resume' : 'cancel'}`)}
            >
              {cancelled ? 'Keep my plan' : 'Cancel plan'}
            </Button>
          )}
        </div>
      )}
      {ending && (
        <Dialog
          title={state === 'trial' ? 'End your trial?' : 'End your plan now?'}
          onClose={() => setEnding(false)}
        >
          <p className="text-muted">
            {state === 'trial'
              ? 'You move to Starter now, and the trial cannot be started again.'
              : 'Your paid time is over, so you move to Starter now, until you pay again.'}{' '}
            Nothing is deleted.
          </p>
          <StarterLimits usage={usage} />
          <DialogActions closeLabel="Keep it" onClose={() => setEnding(false)}>
            <Button
              variant="danger"
              {...pressing(`POST /api/billing/${state === 'trial' ? 'end-trial' : 'cancel'}`)}
            >
              Move to Starter
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </section>
  );
}

function describe({
  state,
  paidUntil,
  trialUntil,
  graceUntil,
  cancelled,
  renewal,
  periods,
}: Overview): string {
  if (state === 'unlimited') return 'This site has no plans, and nothing to pay.';
  if (trialUntil)
    return `Free until ${formatPlanDay(trialUntil)}. Then you move to Starter, unless you choose a plan.`;
  if (!paidUntil) return 'Free, with no time limit. Move up when you post more.';
  const end = formatPlanDay(paidUntil);
  if (graceUntil)
    return `Your paid time ended on ${end}. Renew by ${formatPlanDay(graceUntil)}, or you move to Starter.`;
  return [
    periods.length > 1 ? 'These plans follow each other.' : `Paid until ${end}.`,
    cancelled && 'Then you move to Starter, and nothing is deleted.',
    !cancelled &&
      !renewal &&
      `We will remind you a week before${periods.length > 1 ? ' the last ends' : ''}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
