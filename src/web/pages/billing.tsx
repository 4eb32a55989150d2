import { useApi } from '../api/queries.ts';
import { PaymentList } from '../features/billing/payment-list.tsx';
import { PlanStatus } from '../features/billing/plan-status.tsx';
import { WhosePlan } from '../features/billing/whose-plan.tsx';
import { UsageMeters } from '../features/limits/usage-meters.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { PageHeader } from '../ui/page.tsx';

export default function Billing() {
  const query = useApi('GET /api/billing');
  return (
    <div className="max-w-3xl">
      <PageHeader title="Plan and billing" lead="What you have, until when, and what you have paid." />
      {query.data && query.data.state !== 'unlimited' && <WhosePlan />}
      <Loaded query={query} what="your plan">
        {(overview) => (
          <div className="grid grid-cols-1 gap-5">
            <PlanStatus overview={overview} />
            <UsageMeters usage={overview.usage} />
            {(overview.state !== 'unlimited' || overview.payments.length > 0) && (
              <PaymentList payments={overview.payments} />
            )}
          </div>
        )}
      </Loaded>
    </div>
  );
}
