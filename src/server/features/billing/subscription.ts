import { eq } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Tier } from '../../../domain/billing/plans.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { conflict, notFound } from '../../infra/errors.ts';
import { sandboxPaymentsCount } from '../../integrations/payment-mode.ts';
import { users } from '../identity/tables.ts';
import { inTransaction, type Services } from '../services.ts';
import { lockWorkspacesOf } from '../workspaces/lock-workspace.ts';
import { currentPlanOf } from './current-plan.ts';
import { payments, planEntries, subscriptions } from './tables.ts';

export type Subscription = typeof subscriptions.$inferSelect;

export const NO_RENEWAL = { renewsPaymentId: null, cardPaymentId: null, sealedCard: null };

const cardPayments = alias(payments, 'card_payments');

/** Locks the user's subscription until the transaction ends. Returns undefined if the user was deleted. */
export async function lockSubscription(
  { db, clock }: Services,
  userId: string,
): Promise<Subscription | undefined> {
  await lockWorkspacesOf(db, userId);
  const [user] = await db.select({ id: users.id }).from(users).where(eq(users.id, userId)).for('key share');
  if (!user) return undefined;
  return db
    .insert(subscriptions)
    .values({ userId, reviewAt: clock() })
    .onConflictDoUpdate({ target: subscriptions.userId, set: { userId } })
    .returning()
    .then(onlyRow);
}

/** Any change may move the reminders, so the plan is reviewed at once unless `changes` sets `reviewAt`. */
export async function changeSubscription(
  { db, clock, queue }: Services,
  userId: string,
  changes: Partial<Subscription>,
): Promise<void> {
  await db
    .update(subscriptions)
    .set({ reviewAt: clock(), announceAt: clock(), ...changes })
    .where(eq(subscriptions.userId, userId));
  await queue.restart(db, 'apply-plan-change', [userId]);
}

/** The order and the card that the user agreed to renew. A cancellation keeps them, so that it can be taken back. */
export async function savedRenewalOf({ db, config }: Services, userId: string) {
  const { payerEmail, cardLabel, sandbox } = cardPayments;
  const [row] = await db
    .select({ agreed: payments, card: { payerEmail, cardLabel, sandbox }, subscription: subscriptions })
    .from(subscriptions)
    .innerJoin(payments, eq(payments.id, subscriptions.renewsPaymentId))
    .innerJoin(cardPayments, eq(cardPayments.id, subscriptions.cardPaymentId))
    .where(eq(subscriptions.userId, userId));
  const sealedCard = row?.subscription.sealedCard;
  if (!sealedCard || (row.card.sandbox && !sandboxPaymentsCount(config))) return undefined;
  return { ...row.agreed, ...row.card, sealedCard, isCancelled: row.subscription.cancelledAt !== null };
}

/** The saved renewal, unless the user has cancelled it. */
export async function renewalOf(services: Services, userId: string) {
  const saved = await savedRenewalOf(services, userId);
  return saved?.isCancelled ? undefined : saved;
}

/**
 * Sets the plan from now until then, in place of any trial and the time that was left. Starter, or a past
 * date, ends the plan at once. A card that renews another plan than the last is forgotten.
 */
export function grantPlan(
  outer: Services,
  { until, ...grant }: { userId: string; tier: Tier; until: Date; keepsLower?: boolean },
): Promise<void> {
  const { userId } = grant;
  return withSubscriptionLock(outer, userId, async (services) => {
    await services.db.insert(planEntries).values({ ...grant, at: services.clock(), grantedUntil: until });
    const last = (await currentPlanOf(services, userId)).periods.at(-1);
    const saved = await savedRenewalOf(services, userId);
    await changeSubscription(services, userId, saved?.tier === last?.plan ? {} : NO_RENEWAL);
  });
}

export function endTrial(outer: Services, userId: string): Promise<void> {
  return withSubscriptionLock(outer, userId, async (services) => {
    if ((await currentPlanOf(services, userId)).state === 'trial')
      await changeSubscription(services, userId, { trialEndedAt: services.clock() });
  });
}

/** The plan runs to its paid end, with no renewal, no reminders and no grace. In grace it ends at once, if `now`. */
export function cancelPlan(outer: Services, userId: string, now: boolean): Promise<void> {
  return withSubscriptionLock(outer, userId, async (services) => {
    const { paidUntil, state } = await currentPlanOf(services, userId);
    if (!paidUntil) throw conflict('no_paid_plan', 'You have no paid plan to cancel.');
    if (state === 'grace' && !now)
      throw conflict(
        'ends_now',
        'Your paid time is over, so cancelling moves you to Starter at once, and holds the posts that Starter does not cover.',
      );
    await changeSubscription(services, userId, { cancelledAt: services.clock() });
  });
}

export function resumePlan(outer: Services, userId: string): Promise<void> {
  return withSubscriptionLock(outer, userId, async (services) => {
    if (!(await currentPlanOf(services, userId)).paidUntil)
      throw conflict('no_paid_plan', 'Your plan has ended. Choose one on the Pricing page.');
    await changeSubscription(services, userId, { cancelledAt: null });
  });
}

export function forgetCard(outer: Services, userId: string): Promise<void> {
  return withSubscriptionLock(outer, userId, (services) => changeSubscription(services, userId, NO_RENEWAL));
}

export function withSubscriptionLock<Result>(
  outer: Services,
  userId: string,
  work: (services: Services) => Promise<Result>,
): Promise<Result> {
  return inTransaction(outer, async (services) => {
    if (!(await lockSubscription(services, userId))) throw notFound('That account');
    return work(services);
  });
}
