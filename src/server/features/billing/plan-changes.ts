import { and, eq, lte, or, sql } from 'drizzle-orm';
import { GRACE } from '../../../domain/billing/subscription.ts';
import { after } from '../../../domain/time/durations.ts';
import type { Config } from '../../infra/config.ts';
import { sandboxPaymentsCount } from '../../integrations/payment-mode.ts';
import type { Services } from '../services.ts';
import { lockWorkspacesOf } from '../workspaces/lock-workspace.ts';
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

/** The users whose plan has changed, or may have, since their workspaces were last fitted to it. */
export function usersWithPlanChange(services: Services): Promise<{ userId: string }[]> {
  return services.db
    .select({ userId: subscriptions.userId })
    .from(subscriptions)
    .where(isDue(services))
    .orderBy(subscriptions.announceAt)
    .limit(BATCH);
}

/** Says whether this user is one of them, and notes when they will next be. Apply the change in the same transaction. */
export async function takePlanChange(services: Services, userId: string): Promise<boolean> {
  const { db, clock, config } = services;
  await lockWorkspacesOf(db, userId);
  const own = eq(subscriptions.userId, userId);
  const [due] = await db
    .select({ userId: subscriptions.userId })
    .from(subscriptions)
    .where(and(own, isDue(services)))
    .for('no key update');
  if (!due) return false;
  const announceAt = nextChange(await planHistoryOf(services, userId), clock());
  await db
    .update(subscriptions)
    .set({ announceAt, announcedUnder: rulesOf(config) })
    .where(own);
  return true;
}

function nextChange({ spans, trialUntil }: PlanHistory, now: Date): Date | null {
  const last = spans.at(-1);
  const ends = [...spans.map(({ until }) => until), last ? after(last.until, GRACE) : trialUntil];
  return ends.find((end) => end && end > now) ?? null;
}
