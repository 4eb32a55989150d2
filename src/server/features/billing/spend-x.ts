import { and, eq, notExists, sql } from 'drizzle-orm';
import type { Network } from '../../../domain/networks/network.ts';
import type { PostOptions } from '../../../domain/networks/post-content.ts';
import { findLinks } from '../../../domain/networks/x.ts';
import { toMicros, X_PRICES } from '../../../domain/spend.ts';
import { users } from '../identity/tables.ts';
import { inTransaction, type Services } from '../services.ts';
import { ownerOf } from '../workspaces/workspaces.ts';
import { spendEntries } from './spend-tables.ts';
import { recordSpend, selectCaps, spendMonth, spendRoom, type Cost } from './spend.ts';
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

/** Counts a post before it is sent, once however often it is tried. False if it would pass the cap. */
export async function chargeXPost(outer: Services, workspaceId: string, cost: Cost): Promise<boolean> {
  if (await chargeUnlessCapped(outer, workspaceId, cost)) return true;

  return inTransaction(outer, async (services) => {
    const { db, clock } = services;
    // Posts that are due together take turns here, so that they cannot share the same room.
    const [owner] = await db
      .select({ id: users.id })
      .from(users)
      .where(eq(users.id, ownerOf(db, workspaceId)))
      .for('no key update');
    if (!owner) return true;
    const month = spendMonth(clock());
    const same = and(eq(spendEntries.userId, owner.id), eq(spendEntries.reference, cost.reference));
    const [earlier] = await db.select().from(spendEntries).where(same);
    if (earlier && earlier.micros >= cost.micros) return true;

    const paid = earlier?.month === month ? earlier.micros : 0;
    if (cost.micros - paid > (await spendRoom(services, workspaceId, 'x'))) return false;
    await db
      .insert(spendEntries)
      .values({ ...cost, userId: owner.id, month, service: 'x' })
      .onConflictDoUpdate({ target: [spendEntries.userId, spendEntries.reference], set: { ...cost, month } });
    return true;
  });
}

/** The usual case in one statement: no plan has a cap, and this is the post's first try. */
async function chargeUnlessCapped(services: Services, workspaceId: string, cost: Cost): Promise<boolean> {
  const { rowCount } = await services.db.execute(sql`
    insert into ${spendEntries} (user_id, reference, month, service, item, micros)
    select owner.user_id, ${cost.reference}, ${spendMonth(services.clock())}, 'x', ${cost.item}, ${cost.micros}::int
    from ${ownerOf(services.db, workspaceId)} owner
    where ${notExists(selectCaps(services, 'x'))}
    on conflict do nothing`);
  return rowCount === 1;
}

/** Whether reading this channel's figures must wait for room under the X cap. Its owner is told once a month. */
export async function readsAreCapped(
  services: Services,
  { network, workspaceId }: { network: Network; workspaceId: string },
): Promise<boolean> {
  if (network !== 'x' || (await spendRoom(services, workspaceId, 'x')) > 0) return false;
  for (const owner of await ownerOf(services.db, workspaceId))
    await tellSubscriber(services, owner.id, {
      title: 'Your X figures are paused',
      body: "X charges us for every read, and this month's X budget for your plan is used up. They update again next month, or on a higher plan.",
      link: '/pricing',
      once: `x-reads:${spendMonth(services.clock())}`,
    });
  return true;
}

/** X bills an object once per UTC day, however often it is read. Other networks' reads are free. */
export async function recordXReads(
  services: Services,
  { network, workspaceId }: { network: Network; workspaceId: string },
  kind: 'post' | 'user',
  remoteIds: string[],
): Promise<void> {
  if (network !== 'x') return;
  const day = services.clock().toISOString().slice(0, 10);
  const micros = toMicros(kind === 'post' ? X_PRICES.postRead : X_PRICES.userRead);
  const costs = remoteIds.map((id): Cost => ({ reference: `${kind}:${id}:${day}`, item: 'x_read', micros }));
  await recordSpend(services, workspaceId, 'x', costs);
}
