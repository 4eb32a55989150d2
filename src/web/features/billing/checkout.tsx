import { keepPreviousData } from '@tanstack/react-query';
import { Gift } from 'lucide-react';
import { useEffect } from 'react';
import { checkoutPath, type PaidOrder } from '../../../domain/billing/payment.ts';
import { PLANS } from '../../../domain/billing/plans.ts';
import { ApiError } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { useProfile } from '../../shared/session/session.ts';
import { Alert } from '../../ui/alert.tsx';
import { Link } from '../../ui/link.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { usePageTitle } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';
import { OrderSummary } from './order-summary.tsx';
import { PayForm } from './pay-form.tsx';
import { keepWaitingOrder } from './waiting-order.ts';
import { WhosePlan } from './whose-plan.tsx';

export function Checkout({ order }: { order: PaidOrder }) {
  usePageTitle('Subscribe');
  const query = useApi(
    'GET /api/billing/quote',
    { query: { plan: order.tier, billing: order.billing } },
    { placeholderData: keepPreviousData, gcTime: 0 },
  );
  const off = query.error instanceof ApiError && query.error.code === 'billing_off';
  const waiting = useProfile().data?.confirmation === 'required' ? checkoutPath(order) : null;
  useEffect(() => keepWaitingOrder(waiting), [waiting]);

  return (
    <div className="mx-auto max-w-4xl">
      <h1 className="mb-4 sm:mb-7 text-2xl font-extrabold tracking-tight sm:text-3xl">
        Subscribe to {PLANS[order.tier].name}
      </h1>
      {!off && <WhosePlan />}
      {off ? (
        <Empty Icon={Gift} title="There is nothing to pay" advice={query.error?.message} />
      ) : (
        <Loaded query={query} what="your order">
          {(quote) => (
            <div className="grid items-start gap-4 md:grid-cols-2 md:gap-6">
              {quote.undecided && (
                <Alert tone={quote.undecided.mayBePaid ? 'warn' : 'info'} className="md:col-span-2">
                  {quote.undecided.warning}{' '}
                  <Link
                    className="font-bold underline"
                    to={`${checkoutPath(order)}&payment=${quote.undecided.id}`}
                  >
                    Follow that payment
                  </Link>
                </Alert>
              )}
              <OrderSummary order={order} quote={quote} />
              <PayForm order={order} quote={quote} />
            </div>
          )}
        </Loaded>
      )}
    </div>
  );
}
