import { Infinity as Endless } from 'lucide-react';
import { useSearchParams } from 'react-router';
import { BILLING_PERIODS, PLANS, TIERS } from '../../domain/billing/plans.ts';
import { useApi } from '../api/queries.ts';
import { PlanCard } from '../features/billing/plan-card.tsx';
import { WhosePlan } from '../features/billing/whose-plan.tsx';
import { useFacts } from '../shared/site/facts.tsx';
import { Link } from '../ui/link.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';

const PERIOD_LABELS = { monthly: 'Monthly', yearly: 'Yearly (save about 20%)' };

const MEANINGS = {
  Platforms: 'Different networks in one workspace. Two Facebook Pages count as one platform.',
  'AI posts':
    'Posts that the generator writes for you in a calendar month, Nairobi time. A failed attempt costs nothing.',
  Images: 'Photos and videos that you add to the gallery. Posters made for your posts are free.',
  'Auto-schedule': 'Saving a generated post at its suggested time. Picking your own time is never limited.',
  Workspaces: 'One for each brand or client, with its own accounts, gallery and posts.',
  People: 'You, and the teammates whom you invite.',
};

export default function Pricing() {
  if (useFacts().selling) return <Plans />;
  return (
    <>
      <PageHeader title="Pricing" lead="There is nothing to buy here." />
      <Empty Icon={Endless} title="This site has no plans" advice="Every feature is on, with no limits." />
    </>
  );
}

function Plans() {
  const current = useApi('GET /api/billing').data;
  const [query, setQuery] = useSearchParams();
  const billing = query.get('billing') === 'yearly' ? 'yearly' : 'monthly';

  return (
    <>
      <PageHeader
        title="Pricing"
        lead="Priced in Kenyan shillings. Start free, and move up when you post more."
      >
        <fieldset aria-label="Billing period" className="flex rounded-2xl border border-line bg-sunken p-1">
          {BILLING_PERIODS.map((period) => (
            <button
              key={period}
              type="button"
              aria-pressed={period === billing}
              onClick={() => setQuery({ billing: period }, { replace: true })}
              className="min-h-11 rounded-xl px-4 text-sm font-bold text-muted aria-pressed:bg-surface aria-pressed:text-ink aria-pressed:ring-1 aria-pressed:ring-edge/60"
            >
              {PERIOD_LABELS[period]}
            </button>
          ))}
        </fieldset>
      </PageHeader>
      <WhosePlan />
      <div className="grid gap-5 sm:grid-cols-2 lg:grid-cols-4 lg:gap-4">
        {TIERS.map((tier) => (
          <PlanCard key={tier} tier={tier} billing={billing} Heading="h2" />
        ))}
      </div>
      {current && (
        <p className="mt-6 text-sm text-muted">
          You are on {current.state === 'trial' && 'a free trial of '}
          {PLANS[current.plan].name}.{' '}
          <Link to="/billing" className="link underline">
            See your usage and payments
          </Link>
        </p>
      )}
      <h2 className="mt-14 text-lg font-extrabold">What the limits count</h2>
      <dl className="mt-4 grid gap-x-10 gap-y-5 text-sm sm:grid-cols-2 lg:grid-cols-3">
        {Object.entries(MEANINGS).map(([term, meaning]) => (
          <div key={term}>
            <dt className="font-bold">{term}</dt>
            <dd className="mt-1 text-muted">{meaning}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
