import { and, eq, inArray, ne, sql, type SQL } from 'drizzle-orm';
import { isNetwork, type Network } from '../../../domain/networks/network.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { notFound } from '../../infra/errors.ts';
import type { Account } from '../../integrations/networks/account.ts';
import { clientFor } from '../../integrations/networks/client.ts';
import type { Services } from '../services.ts';
import { lockWorkspace } from '../workspaces/lock-workspace.ts';
import { channels } from './tables.ts';

export type Channel = typeof channels.$inferSelect;
/** An account on one of the networks, as opposed to WhatsApp Status. */
export type NetworkChannel = Channel & { network: Network };

export const isOnNetwork = (channel: Channel): channel is NetworkChannel => isNetwork(channel.network);

/** Its network refuses its token, or the site has moved between the sandbox and the real network. */
export function needsReconnect(
  networks: Services['networks'],
  { network, status, sandbox }: Pick<Channel, 'network' | 'status' | 'sandbox'>,
): boolean {
  return status === 'reconnect' || (isNetwork(network) && !clientFor(networks, { network, sandbox }));
}

/** Each network once. WhatsApp Status is not a network, so it never counts towards a plan's platforms. */
export const networksOf = (some: Channel[]): Network[] => [
  ...new Set(some.filter(isOnNetwork).map(({ network }) => network)),
];

/** Connected accounts on the networks, the first connected first. */
export async function listChannels(db: Db, workspaceId: string) {
  return (await listAllChannels(db, workspaceId)).filter(isOnNetwork);
}

/** As `listChannels`, including WhatsApp Status. */
export async function listAllChannels(db: Db, workspaceId: string) {
  return realFirst(await inOrder(db, workspaceId, ne(channels.status, 'disconnected')));
}

/** A network's first account is its default, so a simulated one goes after any real one beside it. */
function realFirst(connected: Channel[]): Channel[] {
  const withReal = new Set(connected.flatMap(({ network, sandbox }) => (sandbox ? [] : network)));
  const givesWay = ({ network, sandbox }: Channel) => Number(sandbox && withReal.has(network));
  return connected.toSorted((a, b) => givesWay(a) - givesWay(b));
}

/** As `listAllChannels`, including those that were disconnected. */
export function listEverConnected(db: Db, workspaceId: string) {
  return inOrder(db, workspaceId);
}

function inOrder(db: Db, workspaceId: string, only?: SQL) {
  return db
    .select()
    .from(channels)
    .where(and(eq(channels.workspaceId, workspaceId), only))
    .orderBy(channels.createdAt, channels.id);
}

/** Locks the workspace, and gives all its channels. Until the transaction ends, only their tokens can change. */
export async function lockChannels(db: Db, workspaceId: string) {
  await lockWorkspace(db, workspaceId);
  const all = await listEverConnected(db, workspaceId);
  return { all, connected: realFirst(all.filter(({ status }) => status !== 'disconnected')) };
}

export async function findChannel(db: Db, id: string): Promise<Channel | undefined> {
  const [channel] = await db.select().from(channels).where(eq(channels.id, id));
  return channel;
}

/** Adds the accounts, or renews the tokens of those that the workspace has had before. */
export function saveChannels(
  services: Services,
  workspaceId: string,
  { network, sandbox }: { network: Network; sandbox: boolean },
  accounts: Account[],
): Promise<Channel[]> {
  const { db, vault, clock } = services;
  const rows = accounts.map(({ id, name, handle, grantor, credentials }, index) => ({
    workspaceId,
    network,
    remoteId: id,
    name,
    handle,
    grantor,
    sandbox,
    status: 'active' as const,
    sealedCredentials: vault.seal(credentials),
    nextCheckAt: after(clock(), DAY),
    // Keeps the network's order, since the first connected is the default.
    createdAt: after(clock(), index),
  }));
  return db
    .insert(channels)
    .values(rows)
    .onConflictDoUpdate({
      target: [channels.workspaceId, channels.network, channels.remoteId, channels.sandbox],
      set: {
        name: sql`excluded.name`,
        handle: sql`excluded.handle`,
        grantor: sql`excluded.grantor`,
        sealedCredentials: sql`excluded.sealed_credentials`,
        status: 'active',
        refreshingUntil: null,
        nextCheckAt: sql`excluded.next_check_at`,
      },
    })
    .returning();
}

/** A workspace has one Status channel, with no account or token behind it. Gives its id. */
export async function saveStatusChannel({ db, clock }: Services, workspaceId: string): Promise<string> {
  const account = {
    network: 'whatsapp',
    remoteId: 'status',
    name: 'My status',
    grantor: workspaceId,
  } as const;
  const rows = await db
    .insert(channels)
    .values({ workspaceId, ...account, sandbox: false, status: 'active', createdAt: clock() })
    .onConflictDoUpdate({
      target: [channels.workspaceId, channels.network, channels.remoteId, channels.sandbox],
      set: { status: 'active' },
    })
    .returning({ id: channels.id });
  return onlyRow(rows).id;
}

export async function markDisconnected(db: Db, ids: string[]): Promise<void> {
  await db
    .update(channels)
    .set({ status: 'disconnected', sealedCredentials: null, picked: false })
    .where(inArray(channels.id, ids));
}

/** Asks for a reconnect, unless the channel has been given other tokens since it was read. Says whether it did. */
export async function markNeedsReconnect(db: Db, { id, sealedCredentials }: Channel): Promise<boolean> {
  const marked = await db
    .update(channels)
    .set({ status: 'reconnect' })
    .where(
      and(
        eq(channels.id, id),
        eq(channels.status, 'active'),
        sql`${channels.sealedCredentials} is not distinct from ${sealedCredentials}`,
      ),
    )
    .returning({ id: channels.id });
  return marked.length > 0;
}

/** Refuses any id that is not one of the workspace's channels, or not on `network` if that is given. */
export async function requireChannels(db: Db, workspaceId: string, ids: string[], network?: Network) {
  const ours = and(
    eq(channels.workspaceId, workspaceId),
    inArray(channels.id, ids),
    network && eq(channels.network, network),
  );
  if ((await db.$count(channels, ours)) < new Set(ids).size) throw notFound('A chosen account');
}
