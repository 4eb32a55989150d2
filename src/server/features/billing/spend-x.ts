import { and, eq, isNotNull, notExists, sql } from 'drizzle-orm';
import { toMicros, X_PRICES } from '../../../domain/billing/spend.ts';
import type { Outlet } from '../../../domain/networks/network.ts';
import type { PostOptions } from '../../../domain/networks/post-content.ts';
import { findLinks } from '../../../domain/networks/x/rules.ts';
import { isLive } from '../../infra/config.ts';
import { lockName } from '../../infra/db/lock-name.ts';
import { emailUnconfirmed } from '../identity/email-state.ts';
import { inTransaction, type Services } from '../services.ts';
import { ownerOf } from '../workspaces/workspaces.ts';
import { budgetOf, whyNoRoom, type Budget } from './budget.ts';
import { spendCaps, spendEntries } from './spend-tables.ts';
import { recordSpend, spendMonth, type Cost } from './spend.ts';
import { tellSubscriber } from './tell.ts';

interface XPost {
  text: string;
  options: PostOptions;
  media: { altText: string | null }[];
}

/** X bills each part of a thread, the first comment and each alt text by itself. */
export function xPostCost(deliveryId: string, { text, options, media }: XPost): Cost {
  const comment = options.firstComment?.trim();
  const parts = [text, ...(options.thread ?? []), ...(comment ? [comment] : [])];
  const linked = parts.filter((part) => findLinks(part).length > 0).length;
  const described = media.filter(({ altText }) => altText).length;
  const usd =
    linked * X_PRICES.linkPost + (parts.length - linked) * X_PRICES.post + described * X_PRICES.altText;
  return { reference: deliveryId, item: linked > 0 ? 'x_link_post' : 'x_post', micros: toMicros(usd) };
}

/** Counts a post before it is sent, once however often it is tried. Gives the budget that it would pass, if any. */
export async function chargeXPost(
  outer: Services,
  workspaceId: string,
  cost: Cost,
): Promise<Budget | undefined> {
  if (await chargeUnlessCapped(outer, workspaceId, cost)) return undefined;

  return inTransaction(outer, async (services) => {
    const { db, clock } = services;
    // Posts that are due together take turns here, so that they cannot share the same room.
    await lockName(db, 'x-budget');
    const [owner] = await ownerOf(db, workspaceId);
    if (!owner) return undefined;
    const month = spendMonth(clock());
    const same = and(eq(spendEntries.userId, owner.id), eq(spendEntries.reference, cost.reference));
    const [earlier] = await db.select().from(spendEntries).where(same);
    if (earlier && earlier.micros >= cost.micros) return undefined;

    const paid = earlier?.month === month ? earlier.micros : 0;
    const budget = await budgetOf(services, workspaceId, 'x');
    if (cost.micros - paid > budget.room) return budget;
    await db
      .insert(spendEntries)
      .values({ ...cost, userId: owner.id, month, service: 'x' })
      .onConflictDoUpdate({ target: [spendEntries.userId, spendEntries.reference], set: { ...cost, month } });
    return undefined;
  });
}

/** One statement is enough for a post's first try on a site that is not live and has no cap. */
async function chargeUnlessCapped(services: Services, workspaceId: string, cost: Cost): Promise<boolean> {
  const { db, clock, config } = services;
  if (isLive(config)) return false;
  const caps = db
    .select()
    .from(spendCaps)
    .where(and(eq(spendCaps.service, 'x'), isNotNull(spendCaps.micros)));
  const { rowCount } = await db.execute(sql`
    insert into ${spendEntries} (user_id, reference, month, service, item, micros)
    select owner.user_id, ${cost.reference}, ${spendMonth(clock())}, 'x', ${cost.item}, ${cost.micros}::int
    from ${ownerOf(db, workspaceId)} owner
    where ${notExists(caps)}
    on conflict do nothing`);
  return rowCount === 1;
}

/** X bills even the read that names a newly connected account. */
export async function requireMayUseX(services: Services, workspaceId: string): Promise<void> {
  const budget = await budgetOf(services, workspaceId, 'x');
  if (budget.bound === 'address') throw emailUnconfirmed(whyNoRoom(services, 'x', budget));
}

/** Whether reading this channel's figures must wait for room under the X cap. Its owner is told once a month. */
export async function readsAreCapped(
  services: Services,
  { network, workspaceId }: { network: Outlet; workspaceId: string },
): Promise<boolean> {
  const budget = network === 'x' && (await budgetOf(services, workspaceId, 'x'));
  if (!budget || budget.room > 0) return false;
  for (const owner of await ownerOf(services.db, workspaceId))
    await tellSubscriber(services, owner.id, {
      title: 'Your X figures are paused',
      body: `X charges us for every read. ${whyNoRoom(services, 'x', budget)}`,
      link: budget.bound === 'plan' ? '/pricing' : '/support',
      once: `x-reads:${spendMonth(services.clock())}`,
    });
  return true;
}

/** X bills an object once per UTC day, however often it is read. Other networks' reads are free. */
export async function recordXReads(
  services: Services,
  { network, workspaceId }: { network: Outlet; workspaceId: string },
  kind: 'post' | 'user',
  remoteIds: string[],
): Promise<void> {
  if (network !== 'x') return;
  const day = services.clock().toISOString().slice(0, 10);
  const micros = toMicros(kind === 'post' ? X_PRICES.postRead : X_PRICES.userRead);
  const costs = remoteIds.map((id): Cost => ({ reference: `${kind}:${id}:${day}`, item: 'x_read', micros }));
  await recordSpend(services, workspaceId, 'x', costs);
}
