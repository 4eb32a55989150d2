import { and, eq, inArray, isNull, notInArray, type SQL } from 'drizzle-orm';
import { UNSHARED_NETWORKS } from '../../../domain/networks/inbox.ts';
import { SECOND } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { notFound } from '../../infra/errors.ts';
import type { Addressee } from '../../integrations/networks/inbox.ts';
import type { Actor } from '../access/actor.ts';
import { inboxItems, type Item } from './tables.ts';

export const isListed = isNull(inboxItems.gone);

/** The items whose networks let them leave the inbox's own pages. */
export const isShareable = notInArray(inboxItems.network, UNSHARED_NETWORKS);

/** A key is another program, and often a model. */
export const isShownTo = ({ workspace, via }: Actor) =>
  and(eq(inboxItems.workspaceId, workspace.id), isListed, via.kind === 'key' ? isShareable : undefined);

export async function getItem(db: Db, actor: Actor, id: string): Promise<Item> {
  const [item] = await db
    .select()
    .from(inboxItems)
    .where(and(isShownTo(actor), eq(inboxItems.id, id)));
  if (!item) throw notFound('That comment or message');
  return item;
}

/** Oldest first. It leaves out any that has gone since its id was read. */
export function findItems(db: Db, workspaceId: string, ids: string[], only?: SQL): Promise<Item[]> {
  return db
    .select()
    .from(inboxItems)
    .where(and(eq(inboxItems.workspaceId, workspaceId), inArray(inboxItems.id, ids), isListed, only))
    .orderBy(inboxItems.writtenAt);
}

/** One person's messages, or their comments in one thread. A comment without a known author stands alone. */
export function inConversationOf({ id, channelId, threadId, kind, authorId }: Item): SQL | undefined {
  const inThread = and(eq(inboxItems.channelId, channelId), eq(inboxItems.threadId, threadId), isListed);
  if (kind === 'message') return inThread;
  return and(inThread, authorId ? eq(inboxItems.authorId, authorId) : eq(inboxItems.id, id));
}

export function addresseeOf({ kind, remoteId, threadId, remotePostId }: Item): Addressee {
  return { kind, remoteId, threadId, postId: remotePostId };
}

/** Networks give most times in whole seconds, so ours are cut to match before they are compared. */
export const wholeSecond = (time: Date) => new Date(Math.floor(time.getTime() / SECOND) * SECOND);
