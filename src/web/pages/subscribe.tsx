import { Navigate, useSearchParams } from 'react-router';
import { PAID_TIERS } from '../../domain/billing/payment.ts';
import { Checkout } from '../features/billing/checkout.tsx';
import { PaymentProgress } from '../features/billing/payment-progress.tsx';

export default function Subscribe() {
  const [query] = useSearchParams();
  const payment = query.get('payment');
  if (payment) return <PaymentProgress id={payment} returned={query.has('reference')} />;
  const tier = PAID_TIERS.find((one) => one === query.get('plan')?.toLowerCase());
  if (!tier) return <Navigate to="/pricing" replace />;
  return <Checkout order={{ tier, billing: query.get('billing') === 'yearly' ? 'yearly' : 'monthly' }} />;
}
