import { and, eq, gt, inArray, ne } from 'drizzle-orm';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import type { Db } from '../../infra/db/database.ts';
import { hasDelivery } from '../posts/post-views.ts';
import { deliveries, posts, type Post } from '../posts/tables.ts';
import { showings } from './tables.ts';

/**
 * The local days after `since` on which a post or one of its showings goes out, or for which a showing was made
 * automatically. So a showing that a person has cancelled or moved is not made again.
 */
export async function daysShown(db: Db, post: Post, timeZone: string, since: Date): Promise<string[]> {
  const ofPost = eq(showings.sourceId, post.id);
  const spent = await db
    .select({ at: showings.slotAt })
    .from(showings)
    .where(and(ofPost, inArray(showings.cause, ['repeat', 'pool', 'week']), gt(showings.slotAt, since)));
  const going = await db
    .select({ at: posts.scheduledAt })
    .from(showings)
    .innerJoin(posts, eq(posts.id, showings.postId))
    .where(and(ofPost, gt(posts.scheduledAt, since), hasDelivery(ne(deliveries.state, 'cancelled'))));
  return [post.scheduledAt, ...[...spent, ...going].map(({ at }) => at)].map((time) =>
    dateIn(time, timeZone),
  );
}
