import type { LimitFacts } from '../../../contract/fields.ts';
import {
  cheapestWith,
  describeLimit,
  FEATURE_NAMES,
  hasFeature,
  limitOf,
  resetDay,
  tierThatLifts,
  type Feature,
  type Meter,
} from '../../../domain/billing/limits.ts';
import { PLANS } from '../../../domain/billing/plans.ts';
import { AppError, notFound } from '../../infra/errors.ts';
import type { Services } from '../services.ts';
import { ownerOf } from '../workspaces/workspaces.ts';
import { currentPlanOf, type CurrentPlan } from './current-plan.ts';

export type OwnerPlan = CurrentPlan & { ownerId: string };

/** A refusal that a higher plan, or the next month or week, would lift. */
export class PlanLimitError extends AppError {
  override readonly limit: LimitFacts;
  private readonly ownerId: string;

  constructor(ownerId: string, message: string, limit: LimitFacts) {
    super(402, 'plan_limit', message);
    this.ownerId = ownerId;
    this.limit = limit;
  }

  /** Tells a teammate to ask the owner, because buying a plan of their own would not lift the limit. */
  override wordedFor(userId: string): PlanLimitError {
    if (userId === this.ownerId) return this;
    const message = `${this.message} Only the workspace's owner can change its plan.`;
    return new PlanLimitError(this.ownerId, message, { ...this.limit, askOwner: true });
  }
}

/** A workspace runs on its owner's plan, whoever is working in it. */
export async function planOfWorkspace(services: Services, workspaceId: string): Promise<OwnerPlan> {
  const [owner] = await ownerOf(services.db, workspaceId);
  if (!owner) throw notFound('That workspace');
  return planOfOwner(services, owner.id);
}

export async function planOfOwner(services: Services, ownerId: string): Promise<OwnerPlan> {
  return { ...(await currentPlanOf(services, ownerId)), ownerId };
}

export async function requireFeature(
  services: Services,
  workspaceId: string,
  feature: Feature,
): Promise<void> {
  const { tier, plan, ownerId } = await planOfWorkspace(services, workspaceId);
  if (hasFeature(plan, feature)) return;
  const liftedBy = cheapestWith(feature);
  const offer = liftedBy ? ` It comes with ${PLANS[liftedBy].name}.` : '';
  const message = `${FEATURE_NAMES[feature]} is not part of the ${plan.name} plan.${offer}`;
  throw new PlanLimitError(ownerId, message, {
    name: feature,
    plan: tier,
    max: null,
    used: null,
    resetsAt: null,
    liftedBy,
  });
}

interface Demand {
  used: number;
  wanted: number;
  resetsAt?: Date | null;
  /** What the user can do without paying. */
  advice?: string | undefined;
}

/** Refuses unless `wanted` more fit beside `used`. The caller holds the lock that keeps `used` true. */
export function requireRoom({ tier, plan, ownerId }: OwnerPlan, meter: Meter, demand: Demand): void {
  const { used, wanted, resetsAt = null, advice } = demand;
  const { max } = limitOf(plan, meter);
  if (max === null || wanted === 0 || used + wanted <= max) return;

  const liftedBy = tierThatLifts(tier, meter, used + wanted);
  const rest =
    used < max ? `This needs ${wanted}, and you have ${max - used} left.` : 'You have reached that limit.';
  const sentences = [
    `The ${plan.name} plan includes ${describeLimit(plan, meter)}.`,
    rest,
    resetsAt && `It resets on ${resetDay(resetsAt)}.`,
    advice,
    liftedBy && `${PLANS[liftedBy].name} includes ${describeLimit(PLANS[liftedBy], meter)}.`,
  ];
  throw new PlanLimitError(ownerId, sentences.filter(Boolean).join(' '), {
    name: meter,
    plan: tier,
    max,
    used,
    resetsAt: resetsAt?.toISOString() ?? null,
    liftedBy,
  });
}
