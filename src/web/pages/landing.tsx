import { TIERS } from '../../domain/billing/plans.ts';
import { HOME_TITLE } from '../../domain/site/pages.ts';
import { PlanCard } from '../features/billing/plan-card.tsx';
import { Closing } from '../features/site/landing/closing.tsx';
import { Hero } from '../features/site/landing/hero.tsx';
import { HowItWorks } from '../features/site/landing/how-it-works.tsx';
import { Prices } from '../features/site/landing/prices.tsx';
import { TrustedBy } from '../features/site/landing/trusted-by.tsx';
import { Why } from '../features/site/landing/why.tsx';
import { IfSet } from '../shared/site/facts.tsx';
import { useDocumentTitle } from '../ui/page.tsx';

export default function Landing() {
  useDocumentTitle(HOME_TITLE);
  return (
    <>
      <Hero />
      <Why />
      <HowItWorks />
      <TrustedBy />
      <IfSet fact="selling">
        <Prices>
          {TIERS.map((tier) => (
            <PlanCard key={tier} tier={tier} billing="monthly" Heading="h3" />
          ))}
        </Prices>
      </IfSet>
      <Closing />
    </>
  );
}
