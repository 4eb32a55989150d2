import { and, eq, isNull, ne, sql } from 'drizzle-orm';
import type { Network } from '../../../../domain/networks/network.ts';
import { after, MINUTE } from '../../../../domain/time/durations.ts';
import type { InboxChange } from '../../../integrations/networks/inbox.ts';
import { isOnNetwork } from '../../channels/channels.ts';
import { channels } from '../../channels/tables.ts';
import type { Services } from '../../services.ts';
import { planHasInbox } from '../in-plan.ts';
import { isListed } from '../items.ts';
import { storeChanges } from '../store/store-changes.ts';
import { inboxItems, inboxPosts, inboxReadings } from '../tables.ts';
import { addMissingReadings } from './readings.ts';

const DETAILS_WAIT = MINUTE;

interface Pushed {
  network: Network;
  accountId: string;
  sandbox: boolean;
  /** Leaves out the connections that were made with other credentials. */
  grantor?: string;
  changes: InboxChange[];
}

/** Stores what a webhook or a shared feed says about an account, in every workspace that reads it. */
export async function receiveChanges(
  services: Services,
  { network, accountId, sandbox, grantor, changes }: Pushed,
): Promise<void> {
  const ofAccount = and(
    eq(channels.network, network),
    eq(channels.remoteId, accountId),
    eq(channels.sandbox, sandbox),
    grantor ? eq(channels.grantor, grantor) : undefined,
    ne(channels.status, 'disconnected'),
  );
  await addMissingReadings(services, ofAccount);
  for (const channel of (await services.db.select().from(channels).where(ofAccount)).filter(isOnNetwork)) {
    const isRead = !channel.heldByPlan && (await planHasInbox(services, channel.workspaceId));
    // A visitor's deletion is obeyed even where the inbox is no longer read.
    const wanted = isRead ? changes : changes.filter(({ type }) => type === 'deleted');
    if (wanted.length > 0 && (await storeChanges(services, channel, wanted)) > 0)
      await readSoonForDetails(services, channel.id, wanted);
  }
}

/** A webhook gives neither a post's words nor the name of a message's sender, so the next reading comes sooner. */
async function readSoonForDetails(
  { db, clock }: Services,
  channelId: string,
  changes: InboxChange[],
): Promise<void> {
  const threads = changes.flatMap((change) => (change.type === 'written' ? change.entry.threadId : []));
  const lacking = db
    .select({ one: sql`1` })
    .from(inboxItems)
    .leftJoin(
      inboxPosts,
      and(eq(inboxPosts.channelId, channelId), eq(inboxPosts.remoteId, inboxItems.remotePostId)),
    )
    .where(and(eq(inboxItems.channelId, channelId), sql`${inboxItems.threadId} in ${threads}`, isListed))
    .groupBy(inboxItems.threadId)
    .having(
      sql`count(${inboxItems.authorName}) = 0 or count(${inboxItems.remotePostId}) > count(coalesce(${inboxItems.postId}, ${inboxPosts.id}))`,
    );
  const { dueAt, notBefore, failures } = inboxReadings;
  await db
    .update(inboxReadings)
    .set({ dueAt: sql`least(${dueAt}, ${after(clock(), DETAILS_WAIT)})` })
    .where(
      and(
        eq(inboxReadings.channelId, channelId),
        isNull(notBefore),
        eq(failures, 0),
        sql`exists (${lacking})`,
      ),
    );
}
