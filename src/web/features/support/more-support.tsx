import { cheapestWith, FEATURE_NAMES, hasFeature } from '../../../domain/billing/limits.ts';
import { PLANS } from '../../../domain/billing/plans.ts';
import type { SupportLevel } from '../../../domain/site/support.ts';
import { UpgradeLink } from '../../shared/plan/explain.tsx';
import { Link } from '../../ui/link.tsx';
import { Section } from '../../ui/section.tsx';

const KINDS = ['emailSupport', 'prioritySupport', 'liveChat'] as const;

/** What higher plans add. */
export function MoreSupport({ level }: { level: SupportLevel }) {
  const missing = KINDS.filter((kind) => !hasFeature({ ...PLANS.starter, support: level }, kind));
  if (missing.length === 0) return null;
  return (
    <Section title="More ways to reach us" lead="These come with a higher plan.">
      <ul className="divide-y divide-line text-sm">
        {missing.map((kind) => (
          <li key={kind} className="flex min-h-12 items-center justify-between gap-x-3 py-2">
            <span className="font-semibold">{FEATURE_NAMES[kind]}</span>
            <span className="shrink-0 text-accent">
              <UpgradeLink tier={cheapestWith(kind) ?? 'business'} />
            </span>
          </li>
        ))}
      </ul>
      {level === 'community' && (
        <p className="mt-3 text-sm text-muted">
          On any plan, write about a payment, your login or your data through the{' '}
          <Link to="/contact" className="link">
            contact form
          </Link>
          .
        </p>
      )}
    </Section>
  );
}
