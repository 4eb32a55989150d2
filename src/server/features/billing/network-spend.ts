import { and, eq, sql } from 'drizzle-orm';
import { spendServiceName, toMicros } from '../../../domain/billing/spend.ts';
import { isBilled, pricesOf, type BilledNetwork, type Outlet } from '../../../domain/networks/network.ts';
import type { PostOptions } from '../../../domain/networks/post-content.ts';
import { findLinks } from '../../../domain/text/links.ts';
import { isLive } from '../../infra/config.ts';
import { lockName } from '../../infra/db/lock-name.ts';
import { idsOf } from '../../infra/db/rows.ts';
import { sharedStatement } from '../../infra/db/shared-statement.ts';
import { emailUnconfirmed } from '../identity/email-state.ts';
import { inTransaction, type Services } from '../services.ts';
import { memberships } from '../workspaces/tables.ts';
import { ownerOf } from '../workspaces/workspaces.ts';
import { budgetOf, whyNoRoom, type Budget } from './budget.ts';
import { spendCaps, spendEntries } from './spend-tables.ts';
import { recordSpend, spendMonth, type Cost } from './spend.ts';
import { tellSubscriber } from './tell.ts';

interface BilledPost {
  text: string;
  options: PostOptions;
  media: { altText: string | null }[];
}

interface PostCost extends Cost {
  network: BilledNetwork;
}

/** Each part of a thread, the first comment and each alt text is billed by itself. */
export function postCost(
  network: BilledNetwork,
  deliveryId: string,
  { text, options, media }: BilledPost,
): PostCost {
  const prices = pricesOf(network);
  const comment = options.firstComment?.trim();
  const parts = [text, ...(options.thread ?? []), ...(comment ? [comment] : [])];
  const linked = parts.filter((part) => findLinks(part).length > 0).length;
  const described = media.filter(({ altText }) => altText).length;
  const usd = linked * prices.linkPost + (parts.length - linked) * prices.post + described * prices.altText;
  return {
    network,
    reference: deliveryId,
    item: `${network}_${linked > 0 ? 'link_post' : 'post'}`,
    micros: toMicros(usd),
  };
}

/** A reply with a link costs as much as a post with one. */
export function replyCost(network: BilledNetwork, replyId: string, text: string): PostCost {
  const { linkPost, reply } = pricesOf(network);
  const isLinked = findLinks(text).length > 0;
  const item = `${network}_${isLinked ? 'link_post' : 'post'}` as const;
  return { network, reference: replyId, item, micros: toMicros(isLinked ? linkPost : reply) };
}

/** Counts a post before it is sent, once however often it is tried. Returns the budget that it would pass, if any. */
export async function chargePost(
  outer: Services,
  workspaceId: string,
  { network, ...cost }: PostCost,
): Promise<Budget | undefined> {
  const charge = { ...cost, network, id: cost.reference, workspace: workspaceId };
  // A live site has caps even where its operator has set none.
  if (!isLive(outer.config) && (await chargeUnlessCapped(outer, charge))) return undefined;

  return inTransaction(outer, async (services) => {
    const { db, clock } = services;
    // Posts that are due together take turns here, so that they cannot share the same room.
    await lockName(db, `${network}-budget`);
    const [owner] = await ownerOf(db, workspaceId);
    if (!owner) return undefined;
    const month = spendMonth(clock());
    const same = and(eq(spendEntries.userId, owner.id), eq(spendEntries.reference, cost.reference));
    const [earlier] = await db.select().from(spendEntries).where(same);
    if (earlier && earlier.micros >= cost.micros) return undefined;

    const paid = earlier?.month === month ? earlier.micros : 0;
    const budget = await budgetOf(services, workspaceId, network);
    if (cost.micros - paid > budget.room) return budget;
    await db
      .insert(spendEntries)
      .values({ ...cost, userId: owner.id, month, service: network })
      .onConflictDoUpdate({ target: [spendEntries.userId, spendEntries.reference], set: { ...cost, month } });
    return undefined;
  });
}

/** One statement is enough for posts' first tries, where their network has no cap. */
const chargeUnlessCapped = sharedStatement(
  async ({ db, clock }: Services, charges: (PostCost & { id: string; workspace: string })[]) => {
    const { rows } = await db.execute<{ id: string }>(sql`
      insert into ${spendEntries} (user_id, reference, month, service, item, micros)
      select owner.user_id, given.id, ${spendMonth(clock())}, given.network, given.item, given.micros
      from jsonb_to_recordset(${JSON.stringify(charges)}::jsonb)
        given (id text, workspace uuid, network text, item text, micros int)
      join ${memberships} owner on owner.workspace_id = given.workspace and owner.role = 'owner'
      where not exists (select from ${spendCaps} where service = given.network and micros is not null)
      on conflict do nothing returning reference as id`);
    return new Set(idsOf(rows));
  },
);

/** Even the read that names a newly connected account is billed. */
export async function requireMayBeBilled(
  services: Services,
  workspaceId: string,
  network: Outlet,
): Promise<void> {
  if (!isBilled(network)) return;
  const budget = await budgetOf(services, workspaceId, network);
  if (budget.bound === 'address') throw emailUnconfirmed(whyNoRoom(services, network, budget));
}

/** Whether reading this channel's figures must wait for room under its network's cap. Its owner is told once a month. */
export async function readsAreCapped(
  services: Services,
  { network, workspaceId }: { network: Outlet; workspaceId: string },
): Promise<boolean> {
  if (!isBilled(network)) return false;
  const budget = await budgetOf(services, workspaceId, network);
  if (budget.room > 0) return false;
  const name = spendServiceName(network);
  for (const owner of await ownerOf(services.db, workspaceId))
    await tellSubscriber(services, owner.id, {
      title: `Your ${name} figures are paused`,
      body: `${name} charges us for every read. ${whyNoRoom(services, network, budget)}`,
      link: budget.bound === 'plan' ? '/pricing' : '/support',
      once: `${network}-reads:${spendMonth(services.clock())}`,
    });
  return true;
}

/** An object is billed once per UTC day, however often it is read. */
export async function recordReads(
  services: Services,
  { network, workspaceId }: { network: Outlet; workspaceId: string },
  kind: 'post' | 'user',
  remoteIds: string[],
): Promise<void> {
  if (!isBilled(network)) return;
  const prices = pricesOf(network);
  const day = services.clock().toISOString().slice(0, 10);
  const micros = toMicros(kind === 'post' ? prices.postRead : prices.userRead);
  const costs = remoteIds.map((id): Cost => ({
    reference: `${kind}:${id}:${day}`,
    item: `${network}_read`,
    micros,
  }));
  await recordSpend(services, workspaceId, network, costs);
}
