import { and, eq, gt, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import { firstCharacters } from '../../../../domain/text/words.ts';
import type { Db } from '../../../infra/db/database.ts';
import type { Entry } from '../../../integrations/networks/inbox.ts';
import type { NetworkChannel } from '../../channels/channels.ts';
import { isDeliveryEvent } from '../../events/event-types.ts';
import type { EventReader } from '../../events/read-events.ts';
import { deliveries } from '../../posts/tables.ts';
import { inboxItems, inboxPosts } from '../tables.ts';

// Enough for a caption that names its product and price.
const LONGEST_KEPT = 2200;

/** A comment can come before its post is recorded as published. */
export const commentsFollowPosts: EventReader = {
  name: 'comments-follow-posts',
  types: ['delivery.published'],
  async read({ db }, _, events) {
    const published = events.flatMap((event) => (isDeliveryEvent(event) ? event.data.deliveryId : []));
    await linkToOurPosts(db, inArray(deliveries.id, published));
  },
};

/** Joins items to the deliveries that they are on. `which` may name items or deliveries. */
export async function linkToOurPosts(db: Db, which: SQL): Promise<void> {
  const onLaterPart = and(
    gt(deliveries.partCount, 1),
    sql`${inboxItems.remotePostId} = any(array(select part ->> 'remoteId' from jsonb_array_elements(${deliveries.parts}) part))`,
  );
  // Two statements, because joining these conditions with `or` would use no index.
  for (const isOnIt of [eq(deliveries.remoteId, inboxItems.remotePostId), onLaterPart])
    await db
      .update(inboxItems)
      .set({ deliveryId: sql`${deliveries.id}`, postId: sql`${deliveries.postId}` })
      .from(deliveries)
      .where(
        and(which, isNull(inboxItems.deliveryId), eq(deliveries.channelId, inboxItems.channelId), isOnIt),
      );
}

export async function storePosts(
  db: Db,
  { id: channelId, workspaceId }: NetworkChannel,
  posts: NonNullable<Entry['post']>[],
): Promise<void> {
  const described = posts.filter(({ text, url, pictureUrl }) => text ?? url ?? pictureUrl);
  const rows = [...new Map(described.map((post) => [post.remoteId, post])).values()].map((post) => ({
    ...post,
    workspaceId,
    channelId,
    text: post.text && firstCharacters(post.text, LONGEST_KEPT),
  }));
  if (rows.length === 0) return;
  await db
    .insert(inboxPosts)
    .values(rows)
    .onConflictDoUpdate({
      target: [inboxPosts.channelId, inboxPosts.remoteId],
      set: {
        text: sql`coalesce(excluded.text, ${inboxPosts.text})`,
        url: sql`coalesce(excluded.url, ${inboxPosts.url})`,
        pictureUrl: sql`coalesce(excluded.picture_url, ${inboxPosts.pictureUrl})`,
      },
    });
}
