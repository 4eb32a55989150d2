import { and, eq, inArray, lte, ne, notInArray, sql } from 'drizzle-orm';
import type { Db } from '../../../infra/db/database.ts';
import { hashToken } from '../../../infra/tokens.ts';
import type { InboxChange } from '../../../integrations/networks/inbox.ts';
import type { NetworkChannel } from '../../channels/channels.ts';
import { forgetItems } from '../forget-visitors.ts';
import { isListed, wholeSecond } from '../items.ts';
import { inboxEarlyChanges, inboxItems, inboxReplies } from '../tables.ts';

type Change<Type> = Extract<InboxChange, { type: Type }>;
type EarlyChange = typeof inboxEarlyChanges.$inferSelect;

export async function storeDeletions(
  db: Db,
  channel: NetworkChannel,
  changes: Change<'deleted'>[],
): Promise<void> {
  const onChannel = eq(inboxItems.channelId, channel.id);
  for (const { remoteId, at } of changes) {
    await rememberChange(db, channel, remoteId, { change: 'deleted', at });
    await forgetItems(db, and(onChannel, eq(inboxItems.remoteHash, hashToken(remoteId))), 'deleted');
    // The comments under a deleted one go with it, and the network need not say so.
    const under = and(onChannel, eq(inboxItems.kind, 'comment'), eq(inboxItems.threadId, remoteId));
    await forgetItems(db, under, 'deleted');
    await db
      .update(inboxReplies)
      .set({ text: '', deleted: true })
      .where(and(eq(inboxReplies.channelId, channel.id), eq(inboxReplies.remoteId, remoteId)));
  }
}

export async function storeHidings(
  db: Db,
  channel: NetworkChannel,
  changes: Change<'hidden'>[],
): Promise<void> {
  for (const { remoteId, hidden, at } of changes) {
    await rememberChange(db, channel, remoteId, { change: hidden ? 'hidden' : 'shown', at });
    await db
      .update(inboxItems)
      .set({ hidden, flagsAt: at })
      .where(
        and(
          eq(inboxItems.channelId, channel.id),
          eq(inboxItems.remoteHash, hashToken(remoteId)),
          sql`date_trunc('second', ${inboxItems.flagsAt}) <= ${wholeSecond(at)}`,
        ),
      );
  }
}

/** Hidden comments and their replies are spared where the network leaves those out of its lists. */
export async function storeListings(
  db: Db,
  channel: NetworkChannel,
  changes: Change<'listed'>[],
): Promise<void> {
  for (const { postId, remoteIds, omitsHidden, at } of changes) {
    const hiddenOnes = db
      .select({ id: inboxItems.remoteId })
      .from(inboxItems)
      .where(
        and(
          eq(inboxItems.channelId, channel.id),
          eq(inboxItems.remotePostId, postId),
          eq(inboxItems.hidden, true),
        ),
      );
    const missing = and(
      eq(inboxItems.channelId, channel.id),
      eq(inboxItems.remotePostId, postId),
      eq(inboxItems.kind, 'comment'),
      omitsHidden
        ? and(eq(inboxItems.hidden, false), notInArray(inboxItems.threadId, hiddenOnes))
        : undefined,
      lte(inboxItems.writtenAt, at),
      lte(inboxItems.textAt, at),
      notInArray(inboxItems.remoteId, remoteIds),
      isListed,
    );
    if ((await db.$count(inboxItems, missing)) > 0) await forgetItems(db, missing, 'unlisted', at);
  }
}

/** What was said of these entries before they came, by the hashes of their ids. */
export async function earlyChangesOf(db: Db, channel: NetworkChannel, hashes: string[]) {
  const rows = await db
    .select()
    .from(inboxEarlyChanges)
    .where(and(eq(inboxEarlyChanges.channelId, channel.id), inArray(inboxEarlyChanges.remoteHash, hashes)));
  return new Map(rows.map((row) => [row.remoteHash, row]));
}

async function rememberChange(
  db: Db,
  { id: channelId, workspaceId }: NetworkChannel,
  remoteId: string,
  news: Pick<EarlyChange, 'change' | 'at'>,
): Promise<void> {
  const { change, at } = inboxEarlyChanges;
  await db
    .insert(inboxEarlyChanges)
    .values({ ...news, workspaceId, channelId, remoteHash: hashToken(remoteId) })
    .onConflictDoUpdate({
      target: [inboxEarlyChanges.channelId, inboxEarlyChanges.remoteHash],
      set: news,
      setWhere: news.change === 'deleted' ? undefined : and(ne(change, 'deleted'), lte(at, news.at)),
    });
}
