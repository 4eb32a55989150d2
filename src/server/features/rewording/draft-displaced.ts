import { and, eq, gt, sql } from 'drizzle-orm';
import type { Facts } from '../../../domain/facts/stated.ts';
import { countOf } from '../../../domain/text/words.ts';
import { draftStaleDeliveries } from '../posts/deliveries/stale.ts';
import { notifyOfPosts } from '../posts/notify-of-posts.ts';
import { deliveries } from '../posts/tables.ts';
import type { Services } from '../services.ts';

/** A post that a restock would release becomes a draft if its gap was filled, so that one time has one post. */
export async function giveWayToFillers(
  services: Services,
  workspaceId: string,
  { before, after }: { before: Facts; after: Facts },
): Promise<void> {
  const wasSoldOut = new Set(before.products.flatMap(({ id, soldOut }) => (soldOut ? id : [])));
  const restocked = after.products.flatMap(({ id, soldOut }) => (!soldOut && wasSoldOut.has(id) ? id : []));
  if (restocked.length === 0) return;
  // Two posts that their owner typed for one time are meant to share it.
  const isFilled = sql`exists (select from deliveries other
    join posts filler on filler.id = other.post_id join posts own on own.id = deliveries.post_id
    where other.channel_id = deliveries.channel_id and other.scheduled_at = deliveries.scheduled_at
      and other.state = 'scheduled' and not 'stale' = any(other.holds)
      and filler.generated_post_id is not null and filler.created_at >= own.created_at)`;
  const drafted = await draftStaleDeliveries(
    services,
    and(
      eq(deliveries.workspaceId, workspaceId),
      gt(deliveries.scheduledAt, services.clock()),
      sql`jsonb_exists_any(jsonb_path_query_array(${deliveries.stated}, '$.products[*].id'), ${sql.param(restocked)}::text[])`,
      isFilled,
    ),
  );
  const { size } = new Set(drafted.map(({ postId }) => postId));
  if (size > 0)
    await notifyOfPosts(services, workspaceId, {
      title: `${countOf(size, 'post')} moved to Drafts`,
      body: 'Other posts took their times while the product was sold out. In the Scheduler, give them new ones.',
      link: '/post-scheduler?show=drafts',
    });
}
