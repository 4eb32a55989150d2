import { and, eq, inArray, isNotNull, isNull } from 'drizzle-orm';
import type { Db } from '../../../infra/db/database.ts';
import { insertMany } from '../../../infra/db/insert-many.ts';
import { hashToken } from '../../../infra/tokens.ts';
import type { Entry } from '../../../integrations/networks/inbox.ts';
import { sameText, searchStart } from '../../../integrations/networks/same-post.ts';
import type { NetworkChannel } from '../../channels/channels.ts';
import type { Services } from '../../services.ts';
import { recordSent } from '../replies/end-reply.ts';
import { inboxItems, inboxReplies } from '../tables.ts';
import { earlyChangesOf } from './removals.ts';
import type { Written } from './visitor-entries.ts';

type Unsettled = Awaited<ReturnType<typeof unsettledReplies>>[number];

/**
 * Stores what the account wrote in the network's own app as replies that have no item yet, and recognises the
 * replies that we sent. Gives the threads that have new ones.
 */
export async function storeOwnEntries(
  services: Services,
  channel: NetworkChannel,
  written: Written[],
): Promise<string[]> {
  const { db } = services;
  // One that begins a thread, such as a first comment, answers nobody.
  const answers = written.map(({ entry }) => entry).filter(({ remoteId, threadId }) => remoteId !== threadId);
  const latest = new Map(answers.map((entry) => [entry.remoteId, entry]));
  if (latest.size === 0) return [];

  const ids = [...latest.keys()];
  const stored = await db
    .select()
    .from(inboxReplies)
    .where(and(eq(inboxReplies.channelId, channel.id), inArray(inboxReplies.remoteId, ids)));
  const known = new Map(stored.map((reply) => [reply.remoteId, reply]));
  const early = await earlyChangesOf(db, channel, ids.map(hashToken));
  const unsettled = new Set(await unsettledReplies(db, channel));

  const fresh: Entry[] = [];
  for (const entry of latest.values()) {
    const reply = known.get(entry.remoteId);
    if (reply) {
      const isEdit =
        reply.source === 'network' && !reply.deleted && entry.edited !== false && entry.text !== reply.text;
      if (isEdit)
        await db.update(inboxReplies).set({ text: entry.text }).where(eq(inboxReplies.id, reply.id));
      continue;
    }
    if (early.get(hashToken(entry.remoteId))?.change === 'deleted') continue;

    const alike = [...unsettled].filter((ours) => mayBe(ours, entry));
    const [ours, rival] = alike.filter((one) => isToSamePerson(one, entry));
    if (ours && !rival) {
      await recordSent(services, ours.reply, entry.remoteId, entry.writtenAt);
      unsettled.delete(ours);
      // Otherwise the call that is on its way, or its look-up, will say whose it is.
    } else if (!alike.some((one) => one.reply.state === 'sending')) fresh.push(entry);
  }

  await insertMany(
    db,
    inboxReplies,
    fresh.map((entry) => toReply(channel, entry)),
  );
  return fresh.map(({ threadId }) => threadId);
}

/** Our replies that may be on the network under an id that we do not know. */
function unsettledReplies(db: Db, channel: NetworkChannel) {
  return db
    .select({ reply: inboxReplies, to: { kind: inboxItems.kind, authorId: inboxItems.authorId } })
    .from(inboxReplies)
    .innerJoin(inboxItems, eq(inboxItems.id, inboxReplies.itemId))
    .where(
      and(
        eq(inboxReplies.channelId, channel.id),
        isNull(inboxReplies.remoteId),
        isNotNull(inboxReplies.intentAt),
        eq(inboxReplies.deleted, false),
      ),
    );
}

function mayBe({ reply, to }: Unsettled, entry: Entry): boolean {
  // A private reply to a comment shows among the messages, in a thread whose id we may not know.
  const changesThread = reply.private && to.kind !== 'message';
  return (
    reply.private === (entry.kind === 'message') &&
    sameText(entry.text, reply.text) &&
    (changesThread || reply.threadId === entry.threadId) &&
    entry.writtenAt >= searchStart(reply.intentAt ?? reply.writtenAt)
  );
}

function isToSamePerson({ reply, to }: Unsettled, { threadId, answers }: Entry): boolean {
  if (reply.private) return reply.threadId === threadId || to.authorId === threadId;
  return answers === undefined || answers === reply.answers || answers === threadId;
}

function toReply({ id: channelId, workspaceId }: NetworkChannel, entry: Entry) {
  const { remoteId, threadId, answers = null, text, writtenAt } = entry;
  const how = { source: 'network', state: 'sent', private: entry.kind === 'message' } as const;
  return { ...how, workspaceId, channelId, remoteId, threadId, answers, text, writtenAt };
}
