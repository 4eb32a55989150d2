import type { ReactNode } from 'react';
import { checkoutPath } from '../../../domain/billing/payment.ts';
import { PLANS, type Tier } from '../../../domain/billing/plans.ts';
import { ApiError, causeOf } from '../../api/client.ts';
import { Alert, type ErrorAlertProps } from '../../ui/alert.tsx';
import { Link } from '../../ui/link.tsx';
import { useMay } from '../workspace/use-workspaces.ts';

/** The way to a higher plan for this workspace. A teammate's own purchase would change nothing here. */
export function UpgradeLink({ tier }: { tier: Tier }) {
  if (useMay('owner')) return <CheckoutLink tier={tier} />;
  return <span className="font-bold">Ask the workspace's owner for {PLANS[tier].name}</span>;
}

function CheckoutLink({ tier }: { tier: Tier }) {
  return (
    <Link
      to={checkoutPath({ tier, billing: 'monthly' })}
      className="pointer-events-auto font-bold whitespace-nowrap underline underline-offset-2"
    >
      Upgrade to {PLANS[tier].name}
    </Link>
  );
}

/** A failed call's cause, for an alert or a toast. Where a plan refused it, a link to the plan that would not. */
export function explain(error: unknown): ReactNode {
  const limit = error instanceof ApiError ? error.limit : undefined;
  if (!limit?.liftedBy || limit.askOwner) return causeOf(error);
  return (
    <>
      {causeOf(error)} <CheckoutLink tier={limit.liftedBy} />
    </>
  );
}

/** An `ErrorAlert` for a call that the plan may refuse, which then also links to the upgrade. */
export function PlanErrorAlert({ error, ...alert }: ErrorAlertProps) {
  return (
    error && (
      <Alert tone="bad" {...alert}>
        {explain(error)}
      </Alert>
    )
  );
}
