import {
  countUnits,
  describeLimit,
  resetDay,
  tierThatLifts,
  type Meter,
} from '../../../domain/billing/limits.ts';
import { PLANS } from '../../../domain/billing/plans.ts';
import { Alert } from '../../ui/alert.tsx';
import { UpgradeLink } from './explain.tsx';
import { useAllowance } from './use-usage.ts';

interface AllowanceNoteProps {
  meter: Meter;
  /** How many the form on screen would use. */
  needs?: number;
  className?: string;
}

/** Says what is left before a limit is hit, and warns once it is in the way. Nothing where there is no limit. */
export function AllowanceNote({ meter, needs, className = '' }: AllowanceNoteProps) {
  const allowance = useAllowance(meter);
  if (!allowance) return null;
  const { plan, used, limit, left, resetsAt } = allowance;
  const resets = resetsAt ? ` It resets on ${resetDay(resetsAt)}.` : '';
  const balance = needs
    ? `This needs ${countUnits(meter, needs)}, your plan has ${left} left.`
    : `${left} of ${countUnits(meter, limit)} left on your plan.`;
  const wanted = needs || 1;
  if (wanted <= left) return <p className={`text-sm text-muted ${className}`}>{balance + resets}</p>;

  const liftedBy = tierThatLifts(plan, meter, used + wanted);
  return (
    <Alert tone="warn" className={className}>
      {balance + resets}
      {liftedBy && (
        <>
          {` ${PLANS[liftedBy].name} includes ${describeLimit(PLANS[liftedBy], meter)}. `}
          <UpgradeLink tier={liftedBy} />
        </>
      )}
    </Alert>
  );
}
