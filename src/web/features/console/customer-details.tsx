import { useState } from 'react';
import type { Customer } from '../../../contract/admin.ts';
import { formatPlanDay } from '../../../domain/billing/payment.ts';
import { PLANS } from '../../../domain/billing/plans.ts';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { PeriodList } from '../../shared/payments/period-list.tsx';
import { Alert, ErrorAlert } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/section.tsx';
import { AuditTrail } from './audit-trail.tsx';
import { ChangePlan } from './change-plan.tsx';
import { CostFigures } from './cost-figures.tsx';
import { CustomerShops } from './customer-shops.tsx';
import { BackTo } from './parts.tsx';
import { useConsoleChange } from './use-console-change.ts';

const STATES = {
  free: ['neutral', ''],
  trial: ['info', ' trial'],
  active: ['good', ''],
  grace: ['warn', ', overdue'],
  unlimited: ['neutral', ''],
} as const;

export function PlanBadge({ plan, state }: Pick<Customer, 'plan' | 'state'>) {
  const [tone, suffix] = STATES[state];
  return <Badge tone={tone}>{state === 'unlimited' ? 'No limits' : PLANS[plan].name + suffix}</Badge>;
}

export function CustomerDetails({ id }: { id: string }) {
  const query = useApi('GET /api/admin/customers/:id', { params: { id } });
  const [changing, setChanging] = useState(false);
  return (
    <>
      <BackTo tab="customers" label="All customers" />
      <Loaded query={query} what="the customer">
        {(customer) => (
          <div className="grid grid-cols-1 gap-5">
            <Section
              title={customer.fullName}
              lead={[customer.company, customer.username, customer.email].filter(Boolean).join(' · ')}
            >
              <p className="flex flex-wrap items-center gap-2 text-sm text-muted">
                <PlanBadge {...customer} />
                {customer.state === 'grace' &&
                  customer.paidUntil &&
                  `Due since ${formatPlanDay(customer.paidUntil)}. `}
                Joined on {formatPlanDay(customer.joinedAt)}.
              </p>
              {customer.periods.length > 0 && <PeriodList periods={customer.periods} />}
              {customer.heldBack && <Vouch id={id} />}
              <div className="mt-4 flex flex-wrap gap-2">
                {customer.state !== 'unlimited' && (
                  <Button variant="primary" onClick={() => setChanging(true)}>
                    Change plan
                  </Button>
                )}
                <ButtonLink to={`/admin?tab=payments&customer=${id}`}>Their payments</ButtonLink>
              </div>
            </Section>
            <Section title="Estimated cost" lead="This month, in US dollars. Simulated posts count too.">
              <CostFigures costs={customer.costs} />
            </Section>
            <CustomerShops shops={customer.shops} />
            <AuditTrail customer={id} />
            {changing && <ChangePlan customer={customer} onClose={() => setChanging(false)} />}
          </div>
        )}
      </Loaded>
    </>
  );
}

function Vouch({ id }: { id: string }) {
  const vouch = useConsoleChange(() => api('POST /api/admin/customers/:id/vouch', { params: { id } }));
  return (
    <Alert tone="warn" title="Their email address is not confirmed" className="mt-4">
      <p>
        They cannot pay, use AI or X, or mail invitations. If you know them, your word lifts that for good.
      </p>
      <ConfirmButton
        size="compact"
        className="my-2"
        busy={vouch.isPending}
        question="Vouch for this customer?"
        says="They can then pay, use AI and X, and mail invitations. This cannot be taken back."
        verb="Vouch"
        tone="primary"
        onConfirm={() => vouch.mutate()}
      >
        Vouch for them
      </ConfirmButton>
      <ErrorAlert error={vouch.error} />
    </Alert>
  );
}
