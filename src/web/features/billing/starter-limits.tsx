import type { Usage } from '../../../contract/usage.ts';
import { countUnits } from '../../../domain/billing/limits.ts';
import { PLANS } from '../../../domain/billing/plans.ts';

const OVER_LIMIT_WORDS = {
  platforms: 'Scheduled posts to the rest are held.',
  workspaces: 'The rest become read-only, and their posts are held.',
  people: 'The rest can only read.',
};

/** What a move to Starter would stop, for a dialog that asks first. */
export function StarterLimits({ usage }: { usage: Usage }) {
  const over = (['platforms', 'workspaces', 'people'] as const).filter(
    (meter) => usage[meter].used > (PLANS.starter[meter] ?? Infinity),
  );
  if (over.length === 0) return null;
  return (
    <ul className="mt-3 list-disc space-y-1 pl-5 text-sm text-muted">
      {over.map((meter) => (
        <li key={meter}>
          Starter covers {PLANS.starter[meter]} of your {countUnits(meter, usage[meter].used)}.{' '}
          {OVER_LIMIT_WORDS[meter]}
        </li>
      ))}
    </ul>
  );
}
