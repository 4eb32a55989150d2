import { and, desc, eq, inArray, lte, ne, type SQL } from 'drizzle-orm';
import type { ConnectLinkView } from '../../../contract/connect-links.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { conflict, notFound } from '../../infra/errors.ts';
import { hashToken, randomToken } from '../../infra/tokens.ts';
import type { UserActor } from '../access/actor.ts';
import { whyReadOnly } from '../billing/seats.ts';
import { users } from '../identity/tables.ts';
import type { Services } from '../services.ts';
import { linkWorks } from '../workspaces/link-works.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { pruneRows } from '../workspaces/prune-rows.ts';
import { workspaces } from '../workspaces/tables.ts';
import { isOnNetwork } from './channels.ts';
import { channels, connectLinks } from './tables.ts';

const MAX_OPEN_LINKS = 10;

type Row = typeof connectLinks.$inferSelect;
export type ConnectLink = NonNullable<Awaited<ReturnType<typeof findConnectLink>>>;

export function makeConnectLink(
  outer: Services,
  { workspace, userId }: UserActor,
  days: number,
  origin: string,
): Promise<ConnectLinkView> {
  return withWorkspaceLock(outer, workspace.id, async (services) => {
    const { db, clock, vault } = services;
    if ((await workingConnectLinks(services, workspace.id)).length >= MAX_OPEN_LINKS)
      throw conflict(
        'too_many_links',
        `A workspace can have ${MAX_OPEN_LINKS} links to connect accounts. Revoke one first.`,
      );
    const token = randomToken();
    const rows = await db
      .insert(connectLinks)
      .values({
        workspaceId: workspace.id,
        madeBy: userId,
        tokenHash: hashToken(token),
        sealedToken: vault.seal(token),
        createdAt: clock(),
        expiresAt: after(clock(), days * DAY),
      })
      .returning();
    return viewLink(services, onlyRow(rows), origin);
  });
}

export async function listConnectLinks(
  services: Services,
  workspaceId: string,
  origin: string,
): Promise<ConnectLinkView[]> {
  const links = await workingConnectLinks(services, workspaceId);
  return Promise.all(links.map((link) => viewLink(services, link, origin)));
}

export function workingConnectLinks({ db, clock }: Services, workspaceId: string) {
  return db
    .select()
    .from(connectLinks)
    .where(and(ofWorkspace(workspaceId), linkWorks(connectLinks, clock())))
    .orderBy(desc(connectLinks.createdAt));
}

async function viewLink(services: Services, link: Row, origin: string): Promise<ConnectLinkView> {
  return {
    id: link.id,
    url: origin + pathOf(services, link),
    expiresAt: link.expiresAt.toISOString(),
    connected: await connectedThrough(services.db, link),
  };
}

export const openConnectLink = (services: Services, token: string) =>
  findConnectLink(services, eq(connectLinks.tokenHash, hashToken(token)));

export const connectLinkWithId = (services: Services, id: string) =>
  findConnectLink(services, eq(connectLinks.id, id));

async function findConnectLink(services: Services, which: SQL) {
  const [found] = await services.db
    .select({ link: connectLinks, workspace: workspaces, asker: users.fullName })
    .from(connectLinks)
    .innerJoin(workspaces, eq(workspaces.id, connectLinks.workspaceId))
    .innerJoin(users, eq(users.id, connectLinks.madeBy))
    .where(and(which, linkWorks(connectLinks, services.clock())));
  if (!found) return undefined;
  const { link, workspace, asker } = found;
  if (await whyReadOnly(services, { userId: link.madeBy, workspace })) return undefined;
  return { ...link, workspace, asker, path: pathOf(services, link) };
}

/** The accounts that came through this link and are still connected. */
export async function connectedThrough(db: Db, { channelIds }: Row) {
  const rows = await db
    .select()
    .from(channels)
    .where(and(inArray(channels.id, channelIds), ne(channels.status, 'disconnected')))
    .orderBy(channels.network, channels.createdAt);
  return rows.filter(isOnNetwork).map(({ network, name, handle }) => ({ network, name, handle }));
}

/** The link must have been read with its workspace locked. */
export async function addToConnectLink(db: Db, link: Row, channelIds: string[]): Promise<void> {
  await db
    .update(connectLinks)
    .set({ channelIds: [...new Set([...link.channelIds, ...channelIds])] })
    .where(eq(connectLinks.id, link.id));
}

/** Attempts that are under way go with it. */
export function revokeConnectLink(outer: Services, workspaceId: string, id: string): Promise<void> {
  return withWorkspaceLock(outer, workspaceId, async ({ db }) => {
    const gone = await db
      .delete(connectLinks)
      .where(and(ofWorkspace(workspaceId), eq(connectLinks.id, id)))
      .returning({ id: connectLinks.id });
    if (gone.length === 0) throw notFound('That link');
  });
}

/** For a maker who loses the right to connect accounts. Gives how many of their links still worked. */
export async function endConnectLinksOf(
  { db, clock }: Services,
  workspaceId: string,
  userId: string,
): Promise<number> {
  const ended = await db
    .delete(connectLinks)
    .where(and(ofWorkspace(workspaceId), eq(connectLinks.madeBy, userId)))
    .returning({ expiresAt: connectLinks.expiresAt });
  return ended.filter(({ expiresAt }) => expiresAt > clock()).length;
}

export async function pruneConnectLinks(db: Db, now: Date): Promise<void> {
  await pruneRows(db, connectLinks, lte(connectLinks.expiresAt, now));
}

const pathOf = ({ vault }: Services, { sealedToken }: Row) => `/connect/${vault.open(sealedToken) as string}`;

const ofWorkspace = (workspaceId: string) => eq(connectLinks.workspaceId, workspaceId);
