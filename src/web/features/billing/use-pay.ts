import { useMutation } from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import { checkoutPath, type PaidOrder, type PaymentMethod } from '../../../domain/billing/payment.ts';
import { api } from '../../api/client.ts';

export interface PayChoices {
  method: PaymentMethod;
  phone: string;
  autoRenew: boolean;
  kraPin: string;
}

/** Starts the payment, then goes to Paystack's page or to the waiting screen, whose address survives a reload. */
export function usePay(order: PaidOrder) {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: (choices: PayChoices) =>
      api('POST /api/billing/checkout', { body: { plan: order.tier, billing: order.billing, ...choices } }),
    async onSuccess({ payment }) {
      if (payment.checkoutUrl) location.assign(payment.checkoutUrl);
      else await navigate(`${checkoutPath(order)}&payment=${payment.id}`);
    },
  });
}
