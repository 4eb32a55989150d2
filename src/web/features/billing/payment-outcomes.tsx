import { Check, CreditCard, ExternalLink, Hourglass, Smartphone, X } from 'lucide-react';
import type { PaymentView } from '../../../contract/billing.ts';
import { checkoutPath, formatPlanDay } from '../../../domain/billing/payment.ts';
import { PLANS } from '../../../domain/billing/plans.ts';
import { formatPhone } from '../../../domain/text/phone.ts';
import { Button, buttonClass, ButtonLink } from '../../ui/button.tsx';
import { OutcomeCard } from './outcome-card.tsx';

interface Props {
  payment: PaymentView;
}

const backToOrder = ({ plan, billing }: PaymentView) => checkoutPath({ tier: plan, billing });

export function WaitingForPhone({ payment }: Props) {
  const lead = (
    <>
      Enter your M-Pesa PIN in the prompt on{' '}
      <strong className="whitespace-nowrap text-ink">{formatPhone(payment.phone ?? '')}</strong>. It lasts
      about a minute, and this page updates by itself.
    </>
  );
  return (
    <OutcomeCard payment={payment} Icon={Smartphone} tone="accent" title="Check your phone" lead={lead}>
      {payment.sandboxPhoneUrl && (
        <a
          href={payment.sandboxPhoneUrl}
          target="_blank"
          rel="noreferrer"
          className={buttonClass({ variant: 'primary', size: 'large' })}
        >
          Open the sandbox phone
          <ExternalLink />
        </a>
      )}
      <ButtonLink to={backToOrder(payment)} variant="quiet">
        Use another number or a card
      </ButtonLink>
    </OutcomeCard>
  );
}

export function WaitingForCard({ payment, returned }: Props & { returned: boolean }) {
  return (
    <OutcomeCard
      payment={payment}
      Icon={CreditCard}
      tone="accent"
      title={returned ? 'Confirming your payment' : 'Finish paying by card'}
      lead={returned ? payment.message : "This payment is waiting for you on Paystack's page."}
    >
      {payment.checkoutUrl && (
        <a
          href={payment.checkoutUrl}
          className={buttonClass({ variant: returned ? 'secondary' : 'primary' })}
        >
          Open the card page
        </a>
      )}
      <ButtonLink to={backToOrder(payment)} variant="quiet">
        Back to the order
      </ButtonLink>
    </OutcomeCard>
  );
}

export function Paid({ payment }: Props) {
  const { covers, plan, id } = payment;
  const lead =
    covers &&
    `${PLANS[plan].name} is yours from ${formatPlanDay(covers.from)} to ${formatPlanDay(covers.until)}.`;
  return (
    <OutcomeCard payment={payment} Icon={Check} tone="good" title="Payment received" lead={lead}>
      <ButtonLink to="/dashboard" variant="primary" size="large">
        Go to the dashboard
      </ButtonLink>
      <div className="grid grid-cols-2 gap-2">
        <ButtonLink to={`/receipts/${id}`}>View receipt</ButtonLink>
        <ButtonLink to="/billing">Your plan</ButtonLink>
      </div>
    </OutcomeCard>
  );
}

export function Failed({ payment }: Props) {
  return (
    <OutcomeCard payment={payment} Icon={X} tone="bad" title="That did not go through" lead={payment.message}>
      <ButtonLink to={backToOrder(payment)} replace variant="primary" size="large">
        Try again
      </ButtonLink>
    </OutcomeCard>
  );
}

export function Undecided({
  payment,
  checking,
  onCheck,
}: Props & { checking: boolean; onCheck: () => void }) {
  const title = payment.status === 'reversed' ? 'Payment returned' : 'Still confirming';
  return (
    <OutcomeCard payment={payment} Icon={Hourglass} tone="warn" title={title} lead={payment.message}>
      {payment.status === 'unconfirmed' && (
        <>
          <Button variant="primary" busy={checking} onClick={onCheck}>
            Check again
          </Button>
          <ButtonLink to={backToOrder(payment)}>I was not charged: start again</ButtonLink>
        </>
      )}
      <ButtonLink to="/contact" variant="quiet">
        Contact us
      </ButtonLink>
    </OutcomeCard>
  );
}
