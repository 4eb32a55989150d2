import { eq, type SQL } from 'drizzle-orm';
import { formatPlanDay, type PLAN_STATES } from '../../../domain/billing/payment.ts';
import { PLANS, type Plan, type Tier } from '../../../domain/billing/plans.ts';
import {
  describePeriods,
  GRACE,
  periodsOf,
  replay,
  type Period,
  type PlanEntry,
} from '../../../domain/billing/subscription.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { Config } from '../../infra/config.ts';
import { sandboxPaymentsCount } from '../../integrations/payment-mode.ts';
import { users } from '../identity/tables.ts';
import type { Services } from '../services.ts';
import { payments, planEntries, subscriptions } from './tables.ts';

const SANDBOX_TRIAL_DAYS = 14;
// Stands for "no limit" where a limit must be a number. It fits a database integer.
const HUGE_LIMIT = 2 ** 31 - 1;

const NO_LIMITS: Plan = {
  ...PLANS.business,
  name: 'Unlimited',
  description: 'This site has no plans or limits.',
  price: { monthly: 0, yearly: 0 },
  images: { max: HUGE_LIMIT, per: 'month' },
  workspaces: HUGE_LIMIT,
  people: HUGE_LIMIT,
};
const UNLIMITED: CurrentPlan = {
  tier: 'business',
  plan: NO_LIMITS,
  paidUntil: null,
  periods: [],
  state: 'unlimited',
};

export interface CurrentPlan {
  tier: Tier;
  plan: Plan;
  /** The end of all paid or granted time, a waiting downgrade's included. Null on a trial and on Starter. */
  paidUntil: Date | null;
  /** The paid or granted time that is left. */
  periods: Period[];
  state: (typeof PLAN_STATES)[number];
}

export interface PlanHistory extends ReturnType<typeof replay> {
  /** Null once the trial was ended, by the user or by a first payment or grant. */
  trialUntil: Date | null;
  cancelled: boolean;
}

/** The plan that a user has now. It needs no job to have run, and is safe inside a transaction. */
export async function currentPlanOf(services: Services, userId: string): Promise<CurrentPlan> {
  if (services.config.BILLING === 'off') return UNLIMITED;
  return planAt(await planHistoryOf(services, userId), services.clock());
}

export function planAt({ spans, trialUntil, cancelled }: PlanHistory, now: Date): CurrentPlan {
  const on = (tier: Tier, state: CurrentPlan['state'], paidUntil: Date | null = null) => ({
    tier,
    plan: PLANS[tier],
    paidUntil,
    periods: periodsOf(spans, now),
    state,
  });
  const current = spans.find(({ until }) => until > now);
  const last = spans.at(-1);
  if (current && last) return on(current.tier, 'active', last.until);
  if (last && !cancelled && now < after(last.until, GRACE)) return on(last.tier, 'grace', last.until);
  return trialUntil && now < trialUntil ? on('business', 'trial') : on('starter', 'free');
}

/** Every user's plan, from one query. */
export async function currentPlansOfAll(services: Services): Promise<Map<string, CurrentPlan>> {
  const { config, clock } = services;
  const byUser = groupBy(await ledgerRows(services), ({ userId }) => userId);
  const planIn = (rows: LedgerRow[]) =>
    config.BILLING === 'off' ? UNLIMITED : planAt(historyIn(rows, config), clock());
  return new Map([...byUser].map(([userId, rows]) => [userId, planIn(rows)]));
}

export async function planHistoryOf(services: Services, userId: string): Promise<PlanHistory> {
  return historyIn(await ledgerRows(services, eq(users.id, userId)), services.config);
}

type LedgerRow = Awaited<ReturnType<typeof ledgerRows>>[number];

function ledgerRows({ db }: Services, whose?: SQL) {
  return db
    .select({
      userId: users.id,
      joinedAt: users.createdAt,
      trialEndedAt: subscriptions.trialEndedAt,
      cancelledAt: subscriptions.cancelledAt,
      entry: {
        at: planEntries.at,
        tier: planEntries.tier,
        until: planEntries.grantedUntil,
        keepsLower: planEntries.keepsLower,
      },
      payment: {
        paymentId: payments.id,
        billing: payments.billing,
        amount: payments.amount,
        sandbox: payments.sandbox,
      },
    })
    .from(users)
    .leftJoin(subscriptions, eq(subscriptions.userId, users.id))
    .leftJoin(planEntries, eq(planEntries.userId, users.id))
    .leftJoin(payments, eq(payments.id, planEntries.paymentId))
    .where(whose)
    .orderBy(planEntries.position);
}

function historyIn(rows: LedgerRow[], config: Config): PlanHistory {
  const entries = rows.flatMap(({ entry, payment }): PlanEntry[] => {
    if (!entry) return [];
    const { at, tier, until } = entry;
    if (until) return [{ ...entry, until }];
    // A sandbox payment stops counting once the site is live.
    return payment && (!payment.sandbox || sandboxPaymentsCount(config)) ? [{ at, tier, ...payment }] : [];
  });
  const [user] = rows;
  const days = trialDays(config);
  const hasTrial = user && days > 0 && !user.trialEndedAt && entries.length === 0;
  return {
    ...replay(entries),
    trialUntil: hasTrial ? after(user.joinedAt, days * DAY) : null,
    cancelled: Boolean(user?.cancelledAt),
  };
}

export function trialDays(config: Config): number {
  return config.TRIAL_DAYS ?? (sandboxPaymentsCount(config) ? SANDBOX_TRIAL_DAYS : 0);
}

export const toPeriodViews = (periods: Period[]): Period<string>[] =>
  periods.map(({ plan, from, until }) => ({ plan, from: from.toISOString(), until: until.toISOString() }));

export function describeCurrentPlan({ tier, state, paidUntil, periods }: CurrentPlan): string {
  if (state === 'trial') return 'a trial';
  if (state === 'grace' && paidUntil) return `${PLANS[tier].name}, due since ${formatPlanDay(paidUntil)}`;
  return describePeriods(periods) || PLANS[tier].name;
}
