import { Tags } from 'lucide-react';
import { useSearchParams } from 'react-router';
import { PAID_TIERS } from '../../domain/payment.ts';
import { Checkout } from '../features/billing/checkout.tsx';
import { PaymentProgress } from '../features/billing/payment-progress.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';

export default function Subscribe() {
  const [query] = useSearchParams();
  const paymentId = query.get('payment');
  const tier = PAID_TIERS.find((known) => known === query.get('plan')?.toLowerCase());
  const billing = query.get('billing')?.toLowerCase() === 'yearly' ? 'yearly' : 'monthly';

  // Paystack adds `reference` when it sends the payer back.
  if (paymentId) return <PaymentProgress key={paymentId} id={paymentId} returned={query.has('reference')} />;
  if (tier) return <Checkout order={{ tier, billing }} />;
  return (
    <>
      <PageHeader title="Subscribe" lead="Pay by M-Pesa or card, for a month or a year." />
      <Empty Icon={Tags} title="Choose a plan first" advice="This link names no paid plan. Starter is free.">
        <ButtonLink to="/pricing" variant="primary">
          See the plans
        </ButtonLink>
      </Empty>
    </>
  );
}
