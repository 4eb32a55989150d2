import { and, desc, eq, isNull, lte } from 'drizzle-orm';
import { GRACE, type Span } from '../../../domain/billing/subscription.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import { users } from '../identity/tables.ts';
import { inTransaction, type Services } from '../services.ts';
import { planHistoryOf, trialDays } from './current-plan.ts';
import { forgetDeletedPayers } from './forget-deleted-payers.ts';
import { ended, endsSoon, inGrace, renewsSoon, trialEnded, trialEndsSoon } from './plan-news.ts';
import { chargeRenewal, openRenewal, renewalAttempts } from './renew.ts';
import { changeSubscription, lockSubscription, NO_RENEWAL, renewalOf } from './subscription.ts';
import { payments, subscriptions, type Payment } from './tables.ts';
import { tellSubscriber, type PlanNews } from './tell.ts';

const BATCH = 200;

/** A reminder or a renewal, and when it is due. After an outage, only the latest due step is taken. */
interface Step {
  at: Date;
  news?: Omit<PlanNews, 'once'>;
  charge?: true;
}

/**
 * Sends the reminders and makes the card renewals that are due. Plans end on time even if this never runs.
 */
export async function reviewDuePlans(services: Services): Promise<void> {
  if (services.config.BILLING === 'on') await remindAndRenew(services);
  await forgetDeletedPayers(services);
}

async function remindAndRenew(services: Services): Promise<void> {
  const { db, clock, log } = services;
  await enrolUsers(services);
  const due = await db
    .select({ userId: subscriptions.userId })
    .from(subscriptions)
    .where(lte(subscriptions.reviewAt, clock()))
    .orderBy(subscriptions.reviewAt)
    .limit(BATCH);
  for (const { userId } of due) {
    await reviewPlan(services, userId).catch((error: unknown) =>
      log.error({ err: error, userId }, 'A plan could not be reviewed'),
    );
  }
}

async function reviewPlan(outer: Services, userId: string): Promise<void> {
  const charge = await inTransaction(outer, async (services) => {
    const now = services.clock();
    const reviewAt = (await lockSubscription(services, userId))?.reviewAt;
    if (!reviewAt || reviewAt > now) return undefined;

    const { spans, trialUntil, cancelled } = await planHistoryOf(services, userId);
    const renewal = await renewalOf(services, userId);
    const last = spans.at(-1);
    const steps = last ? await planSteps(services, userId, last, cancelled, renewal) : trialSteps(trialUntil);
    const step = steps.findLast(({ at }) => at <= now);
    const next = steps.find(({ at }) => at > now);
    // A card is not kept past the plan that it was saved for.
    await changeSubscription(
      services,
      userId,
      next ? { reviewAt: next.at } : { reviewAt: null, ...NO_RENEWAL },
    );

    if (step?.news)
      await tellSubscriber(services, userId, { ...step.news, once: `plan:${step.at.getTime()}` });
    if (!step?.charge || !renewal) return undefined;
    const payment = await openRenewal(services, userId, renewal, step.at);
    return payment && { payment, sealedCard: renewal.sealedCard };
  });
  if (charge) await chargeRenewal(outer, charge.payment, charge.sealedCard);
}

async function planSteps(
  { db }: Services,
  userId: string,
  { tier, until }: Span,
  cancelled: boolean,
  renewal: Payment | undefined,
): Promise<Step[]> {
  const [latest] = await db
    .select({ billing: payments.billing })
    .from(payments)
    .where(and(eq(payments.userId, userId), eq(payments.status, 'paid')))
    .orderBy(desc(payments.position))
    .limit(1);
  const order = { tier, billing: latest?.billing ?? 'monthly' };
  const day = (days: number) => after(until, days * DAY);
  const end = { at: cancelled ? until : after(until, GRACE), news: ended(order) };
  if (cancelled) return [end];
  if (!renewal) {
    const reminders = [-7, -1].map((days) => ({ at: day(days), news: endsSoon(order, until) }));
    return [...reminders, { at: until, news: inGrace(order, until) }, end];
  }
  const attempts = renewalAttempts(until).map((at): Step => ({ at, charge: true }));
  return [{ at: day(-7), news: renewsSoon(renewal, day(-1)) }, ...attempts, end];
}

function trialSteps(until: Date | null): Step[] {
  if (!until) return [];
  return [
    { at: after(until, -2 * DAY), news: trialEndsSoon(until) },
    { at: until, news: trialEnded() },
  ];
}

/** Gives every user a subscription row. A trial works without one, but its reminders are scheduled there. */
async function enrolUsers({ db, clock, config }: Services): Promise<void> {
  const now = clock();
  const fresh = await db
    .select({ userId: users.id, joinedAt: users.createdAt })
    .from(users)
    .leftJoin(subscriptions, eq(subscriptions.userId, users.id))
    .where(isNull(subscriptions.userId))
    .limit(BATCH);
  if (fresh.length === 0) return;
  const onTrialSince = after(now, -trialDays(config) * DAY);
  await db
    .insert(subscriptions)
    .values(fresh.map(({ userId, joinedAt }) => ({ userId, reviewAt: joinedAt > onTrialSince ? now : null })))
    .onConflictDoNothing();
}
