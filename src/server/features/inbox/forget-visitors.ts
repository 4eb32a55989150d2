import { and, eq, inArray, isNotNull, isNull, lte, notExists, sql, type SQL } from 'drizzle-orm';
import { keepDaysOf } from '../../../domain/networks/inbox.ts';
import { NETWORKS, type Network } from '../../../domain/networks/network.ts';
import { after, DAY, HOUR } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import type { Services } from '../services.ts';
import { inEachWorkspace, pruneRows } from '../workspaces/prune-rows.ts';
import { isListed } from './items.ts';
import {
  inboxEarlyChanges,
  inboxItems,
  inboxPosts,
  inboxReadings,
  inboxReplies,
  type Item,
} from './tables.ts';

// Longer than any network repeats a webhook.
const EARLY_NEWS_LIFE = 3 * DAY;

const NOTHING_OF_THE_VISITOR = {
  remoteId: '',
  threadId: '',
  remotePostId: null,
  authorId: null,
  authorName: null,
  text: '',
  attachment: null,
  url: null,
  answeringBy: null,
  answeringUntil: null,
};

/** An hour early, because old items are forgotten hourly. */
export const oldestKept = (network: Network, now: Date) => after(now, HOUR - keepDaysOf(network) * DAY);

/** Deletes the words and names that are past their lifetime, and what was kept only for their sake. */
export async function forgetOldVisitors({ db: outer, clock }: Services): Promise<void> {
  for (const network of NETWORKS) {
    const expired = and(
      eq(inboxItems.network, network),
      lte(inboxItems.writtenAt, oldestKept(network, clock())),
      isNotNull(inboxItems.remoteHash),
    );
    await inEachWorkspace(outer, inboxItems, expired, async (db, theirs) => {
      await db.delete(inboxReplies).where(repliesTo(db, theirs));
      await db
        .update(inboxItems)
        .set({
          ...NOTHING_OF_THE_VISITOR,
          remoteHash: null,
          gone: sql`coalesce(${inboxItems.gone}, 'expired')`,
        })
        .where(theirs);
    });
  }

  const longAgo = after(clock(), -EARLY_NEWS_LIFE);
  await pruneRows(outer, inboxEarlyChanges, lte(inboxEarlyChanges.at, longAgo));
  await pruneRows(
    outer,
    inboxReplies,
    and(isNull(inboxReplies.itemId), lte(inboxReplies.writtenAt, longAgo)),
  );
  const itsItems = outer
    .select({ id: inboxItems.id })
    .from(inboxItems)
    .where(
      and(eq(inboxItems.channelId, inboxPosts.channelId), eq(inboxItems.remotePostId, inboxPosts.remoteId)),
    );
  await pruneRows(outer, inboxPosts, notExists(itsItems));
}

/** For accounts that were disconnected. Connecting one again reads back what its network still has. */
export async function forgetVisitorsOf(db: Db, channelIds: string[]): Promise<void> {
  await forgetItems(db, inArray(inboxItems.channelId, channelIds), 'disconnected');
  const ofChannels = inArray(inboxReplies.channelId, channelIds);
  await db.delete(inboxReplies).where(and(ofChannels, eq(inboxReplies.source, 'network')));
  await db.update(inboxReplies).set({ remoteId: null, draftId: null }).where(ofChannels);
  await db.delete(inboxPosts).where(inArray(inboxPosts.channelId, channelIds));
  await db.delete(inboxReadings).where(inArray(inboxReadings.channelId, channelIds));
}

/** Takes items out of the list, with their replies. What counting needs stays. */
export async function forgetItems(
  db: Db,
  which: SQL | undefined,
  gone: Item['gone'],
  at?: Date,
): Promise<void> {
  const listed = and(which, isListed);
  const { state, intentAt } = inboxReplies;
  await db
    .update(inboxReplies)
    .set({
      text: '',
      threadId: '',
      answers: null,
      problem: null,
      deleted: true,
      state: sql`case when ${state} <> 'sending' then ${state} when ${intentAt} is null then 'failed' else 'unconfirmed' end`,
      dueAt: null,
      leaseId: null,
    })
    .where(repliesTo(db, listed));
  await db
    .update(inboxItems)
    .set({
      ...NOTHING_OF_THE_VISITOR,
      gone,
      textAt: at,
      // Its waiting reply will never be sent, so it must be open if it is read again.
      state: sql`case when ${inboxItems.state} = 'answered' and ${inboxItems.answeredAt} is null then 'open' else ${inboxItems.state} end`,
    })
    .where(listed);
}

const repliesTo = (db: Db, items: SQL | undefined) =>
  inArray(inboxReplies.itemId, db.select({ id: inboxItems.id }).from(inboxItems).where(items));
