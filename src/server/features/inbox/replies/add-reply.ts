import { eq } from 'drizzle-orm';
import type { Db } from '../../../infra/db/database.ts';
import { notFound } from '../../../infra/errors.ts';
import { findChannel } from '../../channels/channels.ts';
import type { Services } from '../../services.ts';
import { inboxItems, inboxReplies, type Item, type Reply } from '../tables.ts';
import { loadSenders, type Situation } from './ways.ts';

type NewReply = Pick<Reply, 'source' | 'text' | 'private'> & Partial<Reply>;

/** Its replies are oldest first. */
export async function loadSituation(db: Db, item: Item): Promise<Situation & { replies: Reply[] }> {
  const channel = await findChannel(db, item.channelId);
  if (!channel) throw notFound('That account');
  const replies = await db
    .select()
    .from(inboxReplies)
    .where(eq(inboxReplies.itemId, item.id))
    .orderBy(inboxReplies.writtenAt);
  const senderOf = await loadSenders(db, [item]);
  return { item, channel, replies, lastMessageAt: senderOf(item)?.lastMessageAt };
}

/**
 * Stores a reply that is yet to be sent, and counts its item as answered meanwhile. Gives nothing if one of its
 * keys is taken. The caller holds the workspace's lock.
 */
export async function addReply(
  { db, clock }: Services,
  item: Item,
  reply: NewReply,
): Promise<Reply | undefined> {
  const { id: itemId, workspaceId, channelId, threadId, remoteId: answers } = item;
  const [added] = await db
    .insert(inboxReplies)
    .values({
      workspaceId,
      channelId,
      itemId,
      threadId,
      answers,
      state: 'sending',
      writtenAt: clock(),
      dueAt: clock(),
      ...reply,
    })
    .onConflictDoNothing()
    .returning();
  if (added) await db.update(inboxItems).set({ state: 'answered' }).where(eq(inboxItems.id, itemId));
  return added;
}
