import { and, eq, inArray, isNull, type SQL } from 'drizzle-orm';
import { SECOND } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { notFound } from '../../infra/errors.ts';
import type { Addressee } from '../../integrations/networks/inbox.ts';
import { inboxItems, type Item } from './tables.ts';

export const isListed = isNull(inboxItems.gone);

export async function getItem(db: Db, workspaceId: string, id: string): Promise<Item> {
  const [item] = await db
    .select()
    .from(inboxItems)
    .where(and(eq(inboxItems.workspaceId, workspaceId), eq(inboxItems.id, id), isListed));
  if (!item) throw notFound('That comment or message');
  return item;
}

/** Oldest first. It leaves out any that has gone since its id was read. */
export function findItems(db: Db, workspaceId: string, ids: string[]): Promise<Item[]> {
  return db
    .select()
    .from(inboxItems)
    .where(and(eq(inboxItems.workspaceId, workspaceId), inArray(inboxItems.id, ids), isListed))
    .orderBy(inboxItems.writtenAt);
}

/** One person's messages, or their comments in one thread. A comment without a known author stands alone. */
export function inConversationOf({ id, channelId, threadId, kind, authorId }: Item): SQL | undefined {
  const inThread = and(eq(inboxItems.channelId, channelId), eq(inboxItems.threadId, threadId), isListed);
  if (kind === 'message') return inThread;
  return and(inThread, authorId ? eq(inboxItems.authorId, authorId) : eq(inboxItems.id, id));
}

export function addresseeOf({ kind, remoteId, threadId }: Item): Addressee {
  return { kind, remoteId, threadId };
}

/** Networks give most times in whole seconds, so ours are cut to match before they are compared. */
export const wholeSecond = (time: Date) => new Date(Math.floor(time.getTime() / SECOND) * SECOND);
