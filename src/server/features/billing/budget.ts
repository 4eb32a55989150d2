import { and, eq, sql } from 'drizzle-orm';
import {
  CAP_HOLDERS,
  DEFAULT_CAPS,
  spendServiceName,
  toMicros,
  toUsd,
  type CapHolder,
  type Caps,
  type SpendService,
} from '../../../domain/billing/spend.ts';
import { isLive } from '../../infra/config.ts';
import type { Db } from '../../infra/db/database.ts';
import { AppError } from '../../infra/errors.ts';
import { emailUnconfirmed, howToConfirm, mustConfirmEmail } from '../identity/email-state.ts';
import { users } from '../identity/tables.ts';
import type { Services } from '../services.ts';
import { ownerOf } from '../workspaces/workspaces.ts';
import { currentPlanOf } from './current-plan.ts';
import { spendCaps, spendEntries } from './spend-tables.ts';
import { spendMonth } from './spend.ts';

/** Free accounts stop at this share of the site's cap, so that they never stop those who pay. */
const FREE_SHARE = 0.8;

/** What a workspace may still spend this month, in micros, and which rule is the tightest. */
export interface Budget {
  room: number;
  bound: 'address' | 'plan' | 'site';
}

export async function capsOf({ db, config }: Services): Promise<Caps> {
  const of = (holder: CapHolder) => (isLive(config) ? { ...DEFAULT_CAPS[holder] } : { ai: null, x: null });
  const caps = Object.fromEntries(CAP_HOLDERS.map((holder) => [holder, of(holder)])) as Caps;
  for (const { tier, service, micros } of await db.select().from(spendCaps))
    caps[tier][service] = micros === null ? null : toUsd(micros);
  return caps;
}

/** A workspace's spending counts against its owner's budget. */
export async function budgetOf(
  services: Services,
  workspaceId: string,
  service: SpendService,
): Promise<Budget> {
  const { db, config } = services;
  const [owner] = await db
    .select()
    .from(users)
    .where(eq(users.id, ownerOf(db, workspaceId)));
  if (!owner) return { room: Infinity, bound: 'plan' };
  if (mustConfirmEmail(config, owner)) return { room: 0, bound: 'address' };

  const caps = await capsOf(services);
  const leftOf = async (cap: number | null, userId?: string) =>
    cap === null ? Infinity : toMicros(cap) - (await spentThisMonth(services, service, userId));
  const tier = config.BILLING === 'on' ? (await currentPlanOf(services, owner.id)).tier : undefined;
  const siteCap = caps.site[service];
  const plan = await leftOf(tier ? caps[tier][service] : null, owner.id);
  const site = await leftOf(siteCap && tier === 'starter' ? siteCap * FREE_SHARE : siteCap);
  return site < plan ? { room: site, bound: 'site' } : { room: plan, bound: 'plan' };
}

/** What one customer, or the whole site, has spent this month, in millionths of a dollar. */
export async function spentThisMonth({ db, clock }: Services, service: SpendService, userId?: string) {
  const [spent] = await db
    .select({ micros: sql`coalesce(sum(${spendEntries.micros}), 0)`.mapWith(Number) })
    .from(spendEntries)
    .where(
      and(
        eq(spendEntries.month, spendMonth(clock())),
        eq(spendEntries.service, service),
        userId ? eq(spendEntries.userId, userId) : undefined,
      ),
    );
  return spent?.micros ?? 0;
}

/** Explains a used-up budget, in words that any member of the workspace may read. */
export function whyNoRoom(services: Services, service: SpendService, { bound }: Budget): string {
  const name = spendServiceName(service);
  if (bound === 'address')
    return `To use ${name}, the workspace's owner must confirm their email address. ${howToConfirm(services)}`;
  const whose = bound === 'plan' ? 'your plan' : 'this whole site';
  return `This month's ${name} budget for ${whose} is used up. It starts afresh on the 1st; support can tell you more.`;
}

export async function aiRefusal(services: Services, workspaceId: string): Promise<AppError | undefined> {
  const budget = await budgetOf(services, workspaceId, 'ai');
  if (budget.room > 0) return undefined;
  const reason = whyNoRoom(services, 'ai', budget);
  return budget.bound === 'address' ? emailUnconfirmed(reason) : new AppError(429, 'ai_cap_reached', reason);
}

export async function storeCap(db: Db, cap: typeof spendCaps.$inferSelect): Promise<void> {
  await db
    .insert(spendCaps)
    .values(cap)
    .onConflictDoUpdate({ target: [spendCaps.tier, spendCaps.service], set: cap });
}
