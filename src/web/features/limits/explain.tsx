import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { PLANS, type Tier } from '../../../domain/plans.ts';
import { ApiError, causeOf } from '../../api/client.ts';

export function UpgradeLink({ tier }: { tier: Tier }) {
  return (
    <Link
      to={`/subscribe?plan=${tier}&billing=monthly`}
      className="pointer-events-auto font-bold whitespace-nowrap underline underline-offset-2"
    >
      Upgrade to {PLANS[tier].name}
    </Link>
  );
}

/** A failed call's cause, for an alert or a toast. Where a plan refused it, a link to the plan that would not. */
export function explain(error: unknown): ReactNode {
  const liftedBy = error instanceof ApiError ? error.limit?.liftedBy : undefined;
  if (!liftedBy) return causeOf(error);
  return (
    <>
      {causeOf(error)} <UpgradeLink tier={liftedBy} />
    </>
  );
}
