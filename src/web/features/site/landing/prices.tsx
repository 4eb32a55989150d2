import { TIERS } from '../../../../domain/billing/plans.ts';
import { PlanCard } from '../../billing/plan-card.tsx';
import { Section } from './section.tsx';

export function Prices() {
  return (
    <Section
      id="prices"
      title="Priced in shillings, paid by M-Pesa"
      lead="No dollar card needed. Every account starts free, and paying for a year gives you two months on us."
    >
      <div className="grid gap-5 sm:grid-cols-2 lg:grid-cols-4 lg:gap-4">
        {TIERS.map((tier) => (
          <PlanCard key={tier} tier={tier} billing="monthly" Heading="h3" />
        ))}
      </div>
    </Section>
  );
}
