import { formatShillings } from '../../../domain/billing/money.ts';
import { checkoutPath } from '../../../domain/billing/payment.ts';
import { PLANS, type BillingPeriod, type Plan, type Tier } from '../../../domain/billing/plans.ts';
import { countOf } from '../../../domain/text/words.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { PlanFeatures } from './plan-features.tsx';

interface PlanCardProps {
  tier: Tier;
  billing: BillingPeriod;
  Heading: 'h2' | 'h3';
}

export function PlanCard({ tier, billing, Heading }: PlanCardProps) {
  const plan = PLANS[tier];
  const isFree = plan.price[billing] === 0;
  return (
    <article
      aria-label={plan.name}
      className={`card relative p-5 ${plan.popular ? 'border-accent ring-1 ring-accent' : ''}`}
    >
      <Heading className="text-lg font-extrabold">{plan.name}</Heading>
      {plan.popular && (
        <p className="absolute -top-3 right-5 rounded-full bg-accent px-3 py-1 text-xs font-bold text-on-accent">
          Most Popular
        </p>
      )}
      <p className="text-sm text-muted sm:min-h-10">{plan.description}</p>
      <p className="mt-4 sm:mt-1">
        <span className="text-[1.7rem] font-extrabold tracking-tight">
          {formatShillings(plan.price[billing])}
        </span>
        <span className="text-sm text-muted">{billing === 'monthly' ? '/month' : '/year'}</span>
      </p>
      <p className="text-sm text-muted">{priceNote(plan, billing)}</p>
      <ButtonLink
        to={isFree ? '/register' : checkoutPath({ tier, billing })}
        variant={plan.popular ? 'primary' : 'secondary'}
        className="mt-4 w-full"
      >
        {isFree ? 'Get Started' : 'Subscribe'}
      </ButtonLink>
      <PlanFeatures plan={plan} />
    </article>
  );
}

function priceNote({ price }: Plan, billing: BillingPeriod): string {
  if (price.monthly === 0) return 'Free, with no time limit';
  if (billing === 'monthly') return `or ${formatShillings(price.yearly)} a year`;
  const saved = price.monthly * 12 - price.yearly;
  return `${countOf(Math.floor(saved / price.monthly), 'month')} free: save ${formatShillings(saved)}`;
}
