import { and, eq, ne } from 'drizzle-orm';
import { firstCharacters } from '../../../../domain/text/words.ts';
import { after, DAY } from '../../../../domain/time/durations.ts';
import { storable } from '../../../infra/http/storable-text.ts';
import type { InboxChange } from '../../../integrations/networks/inbox.ts';
import type { NetworkChannel } from '../../channels/channels.ts';
import { channels } from '../../channels/tables.ts';
import { recordEvent } from '../../events/record-event.ts';
import type { Services } from '../../services.ts';
import { withWorkspaceLock } from '../../workspaces/lock-workspace.ts';
import { oldestKept } from '../forget-visitors.ts';
import { inboxReadings } from '../tables.ts';
import { matchReplies } from './match-replies.ts';
import { storeOwnEntries } from './own-entries.ts';
import { storeDeletions, storeHidings, storeListings } from './removals.ts';
import { storeVisitorEntries, type Written } from './visitor-entries.ts';

// No network allows a longer comment or message.
const LONGEST_TEXT = 10_000;

/**
 * The one way in for what a network says, from polling and webhooks alike. Changes may come twice and in any
 * order. Gives how many items were added.
 */
export function storeChanges(
  outer: Services,
  channel: NetworkChannel,
  changes: InboxChange[],
): Promise<number> {
  return withWorkspaceLock(outer, channel.workspaceId, async (services) => {
    const { db, clock } = services;
    // It may have been disconnected while its network was being read.
    const [reading] = await db
      .select({ since: inboxReadings.since })
      .from(inboxReadings)
      .innerJoin(channels, eq(channels.id, inboxReadings.channelId))
      .where(and(eq(channels.id, channel.id), ne(channels.status, 'disconnected')));
    if (!reading) return 0;

    const inOrder = changes.toSorted((a, b) => a.at.getTime() - b.at.getTime());
    const oldest = oldestKept(channel.network, clock());
    const written = inOrder
      .filter((change) => change.type === 'written')
      .filter(({ entry }) => entry.writtenAt > oldest)
      .map(withStorableText);
    const [own, visitors] = [
      written.filter(({ entry }) => entry.own),
      written.filter(({ entry }) => !entry.own),
    ];

    await storeDeletions(
      db,
      channel,
      inOrder.filter((change) => change.type === 'deleted'),
    );
    const added = await storeVisitorEntries(db, channel, visitors);
    await storeHidings(
      db,
      channel,
      inOrder.filter((change) => change.type === 'hidden'),
    );
    const replied = await storeOwnEntries(services, channel, own);
    await matchReplies(services, channel, added, replied);
    await storeListings(
      db,
      channel,
      inOrder.filter((change) => change.type === 'listed'),
    );

    const dayAgo = after(clock(), -DAY);
    for (const { id, writtenAt, isRestored } of added)
      if (!isRestored && writtenAt >= reading.since && writtenAt > dayAgo)
        await recordEvent(services, channel.workspaceId, { type: 'inbox.received', data: { itemId: id } });
    return added.length;
  });
}

function withStorableText({ entry, at }: Written): Written {
  const { text, author, post } = entry;
  return {
    at,
    entry: {
      ...entry,
      text: storable(firstCharacters(text, LONGEST_TEXT)),
      author: { ...author, name: author.name && storable(author.name) },
      post: post && { ...post, text: post.text && storable(post.text) },
    },
  };
}
