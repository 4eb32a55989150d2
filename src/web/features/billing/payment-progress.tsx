import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { PaymentView } from '../../../contract/billing.ts';
import { api } from '../../api/client.ts';
import { queryClient, refresh, useApi } from '../../api/queries.ts';
import { Alert, ErrorAlert } from '../../ui/alert.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { usePageTitle } from '../../ui/page.tsx';
import { Failed, Paid, Undecided, WaitingForCard, WaitingForPhone } from './payment-outcomes.tsx';

const POLL_MS: Partial<Record<PaymentView['status'], number>> = {
  pending: 1500,
  unconfirmed: 10_000,
  review: 30_000,
};

/** Follows one payment. It polls our own records; the server does the asking of M-Pesa and Paystack. */
export function PaymentProgress({ id, returned }: { id: string; returned: boolean }) {
  usePageTitle('Your payment');
  const query = useApi(
    'GET /api/billing/payments/:id',
    { params: { id } },
    { refetchInterval: ({ state }) => (state.data && POLL_MS[state.data.status]) ?? false },
  );
  const check = useMutation({
    mutationFn: () => api('POST /api/billing/payments/:id/check', { params: { id } }),
    onSuccess: () => refresh('GET /api/billing/payments/:id'),
  });

  const { mutate: checkNow } = check;
  useEffect(() => {
    if (returned) checkNow();
  }, [returned, checkNow]);

  // A new plan changes what every page may do.
  const paid = query.data?.status === 'paid';
  useEffect(() => {
    if (paid) void queryClient.invalidateQueries();
  }, [paid]);

  function outcomeOf(payment: PaymentView) {
    if (payment.status === 'paid') return <Paid payment={payment} />;
    if (payment.status === 'failed' && !check.isPending) return <Failed payment={payment} />;
    if (payment.status !== 'pending' && payment.status !== 'failed')
      return <Undecided payment={payment} checking={check.isPending} onCheck={() => checkNow()} />;
    if (payment.method === 'mpesa') return <WaitingForPhone payment={payment} />;
    return <WaitingForCard payment={payment} returned={returned} />;
  }

  return (
    <div aria-live="polite" className="mx-auto grid max-w-md gap-4 sm:pt-4">
      <Loaded query={query} what="your payment">
        {outcomeOf}
      </Loaded>
      {!paid && query.isRefetchError && (
        <Alert tone="warn">You seem to be offline. Your payment is safe, and this page will catch up.</Alert>
      )}
      {!paid && <ErrorAlert error={check.error} />}
    </div>
  );
}
