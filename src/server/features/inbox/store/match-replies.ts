import { and, between, desc, eq, inArray } from 'drizzle-orm';
import { groupBy } from '../../../../domain/group-by.ts';
import { itemsAnsweredBy } from '../../../../domain/inbox/answered-by.ts';
import { inboxRulesOf } from '../../../../domain/networks/inbox.ts';
import { after, DAY } from '../../../../domain/time/durations.ts';
import type { Db } from '../../../infra/db/database.ts';
import { idsOf } from '../../../infra/db/rows.ts';
import type { NetworkChannel } from '../../channels/channels.ts';
import type { Services } from '../../services.ts';
import { isListed, wholeSecond } from '../items.ts';
import { markAnswered } from '../mark-answered.ts';
import { inboxItems, inboxReplies, type Item, type Reply } from '../tables.ts';
import type { Added } from './visitor-entries.ts';

/** Joins the replies that were made in the network's own app to the items that they answer, whichever came first. */
export async function matchReplies(
  services: Services,
  channel: NetworkChannel,
  added: Added[],
  repliedThreads: string[],
): Promise<void> {
  const { db } = services;
  const threads = [...new Set([...added.map(({ threadId }) => threadId), ...repliedThreads])];
  if (threads.length === 0) return;
  const found = await db
    .select()
    .from(inboxReplies)
    .where(
      and(
        eq(inboxReplies.channelId, channel.id),
        inArray(inboxReplies.threadId, threads),
        eq(inboxReplies.source, 'network'),
        eq(inboxReplies.deleted, false),
      ),
    )
    .orderBy(inboxReplies.writtenAt);

  const addedIds = new Set(idsOf(added));
  for (const [threadId, replies] of groupBy(found, (reply) => reply.threadId)) {
    const thread = await db
      .select()
      .from(inboxItems)
      .where(and(eq(inboxItems.channelId, channel.id), eq(inboxItems.threadId, threadId), isListed))
      .orderBy(inboxItems.writtenAt);
    const newcomers = thread.filter(({ id }) => addedIds.has(id));
    for (const reply of replies) {
      let answered = reply.itemId ? lateMessages(reply, newcomers) : itemsAnsweredBy(reply, thread);
      if (!reply.itemId && reply.private) answered = await orComment(db, channel, reply, answered);
      const last = answered.at(-1);
      if (!last) continue;
      if (!reply.itemId)
        await db.update(inboxReplies).set({ itemId: last.id }).where(eq(inboxReplies.id, reply.id));
      await markAnswered(services, inArray(inboxItems.id, idsOf(answered)), reply.writtenAt);
      for (const item of answered) item.state = 'answered';
    }
  }
}

/** Messages that reached us only after the reply to them did. */
function lateMessages(reply: Reply, newcomers: Item[]): Item[] {
  return newcomers.filter(
    ({ kind, state, writtenAt }) =>
      kind === 'message' && state === 'open' && writtenAt < wholeSecond(reply.writtenAt),
  );
}

/**
 * Meta does not say that a message is the private reply to a comment. It is taken to be, if that person has an
 * open comment and no conversation is under way.
 */
async function orComment(db: Db, channel: NetworkChannel, reply: Reply, messages: Item[]): Promise<Item[]> {
  const days = inboxRulesOf(channel.network)?.messages?.privateReplyDays ?? 0;
  const earliest = after(reply.writtenAt, -days * DAY);
  if (messages.some(({ writtenAt }) => writtenAt >= earliest)) return messages;
  const comments = await db
    .select()
    .from(inboxItems)
    .where(
      and(
        eq(inboxItems.workspaceId, channel.workspaceId),
        between(inboxItems.writtenAt, earliest, reply.writtenAt),
        eq(inboxItems.channelId, channel.id),
        eq(inboxItems.kind, 'comment'),
        eq(inboxItems.authorId, reply.threadId),
        eq(inboxItems.state, 'open'),
      ),
    )
    .orderBy(desc(inboxItems.writtenAt))
    .limit(1);
  return comments.length > 0 ? comments : messages;
}
