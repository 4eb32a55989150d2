import { eq, lte, or, sql } from 'drizzle-orm';
import { GRACE } from '../../../domain/billing/subscription.ts';
import { after } from '../../../domain/time/durations.ts';
import type { Config } from '../../infra/config.ts';
import { sandboxPaymentsCount } from '../../integrations/payment-mode.ts';
import { inTransaction, type Services } from '../services.ts';
import { planHistoryOf, trialDays, type PlanHistory } from './current-plan.ts';
import { subscriptions } from './tables.ts';

const BATCH = 200;

/** The settings that change a plan although nothing happened to it. */
const rulesOf = (config: Config) => [config.BILLING, sandboxPaymentsCount(config), trialDays(config)].join();

const isDue = ({ clock, config }: Services) =>
  or(
    lte(subscriptions.announceAt, clock()),
    sql`${subscriptions.announcedUnder} is distinct from ${rulesOf(config)}`,
  );

export async function announceDuePlans(services: Services): Promise<void> {
  const due = await services.db
    .select({ userId: subscriptions.userId })
    .from(subscriptions)
    .where(isDue(services))
    .orderBy(subscriptions.announceAt)
    .limit(BATCH);
  for (const { userId } of due) await announcePlan(services, userId);
}

/** Runs `onPlanChange` apart from the change itself, so that its failure loses no payment and is tried again. */
export async function announcePlan(outer: Services, userId: string): Promise<void> {
  const own = eq(subscriptions.userId, userId);
  await inTransaction(outer, async (services) => {
    const { db, clock, config } = services;
    const locked = await db
      .select({ due: sql<boolean>`${isDue(services)}` })
      .from(subscriptions)
      .where(own)
      .for('no key update');
    if (!locked[0]?.due) return;
    const announceAt = nextChange(await planHistoryOf(services, userId), clock());
    await services.onPlanChange(services, userId);
    await db
      .update(subscriptions)
      .set({ announceAt, announcedUnder: rulesOf(config) })
      .where(own);
  }).catch((error: unknown) => outer.log.error({ err: error, userId }, 'A plan could not be applied'));
}

function nextChange({ spans, trialUntil }: PlanHistory, now: Date): Date | null {
  const last = spans.at(-1);
  const ends = [...spans.map(({ until }) => until), last ? after(last.until, GRACE) : trialUntil];
  return ends.find((end) => end && end > now) ?? null;
}
