import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import type { DeliveryView, PostView } from '../../../contract/posts.ts';
import { postStatus } from '../../../domain/delivery.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { after, MINUTE } from '../../../domain/time.ts';
import type { Db } from '../../infra/db/database.ts';
import { groupBy } from '../../infra/db/rows.ts';
import { notFound } from '../../infra/errors.ts';
import { channels } from '../channels/tables.ts';
import { toMediaItem } from '../media/media.ts';
import { attachmentsOf } from './attachments.ts';
import { deliveries, posts } from './tables.ts';

const LATE_AFTER = MINUTE;

type Post = typeof posts.$inferSelect;

export async function listPosts(
  db: Db,
  workspaceId: string,
  page: { limit: number; offset: number },
): Promise<PostView[]> {
  const unfinished = sql`exists (select from ${deliveries} where ${deliveries.postId} = ${posts.id} and ${deliveries.state} not in ('published', 'cancelled'))`;
  const rows = await db
    .select()
    .from(posts)
    .where(eq(posts.workspaceId, workspaceId))
    .orderBy(
      sql`case when ${unfinished} then ${posts.scheduledAt} end nulls last`,
      desc(posts.scheduledAt),
      posts.id,
    )
    .limit(page.limit)
    .offset(page.offset);
  return toPostViews(db, rows);
}

export async function getPostView(db: Db, workspaceId: string, id: string): Promise<PostView> {
  const rows = await db
    .select()
    .from(posts)
    .where(and(eq(posts.workspaceId, workspaceId), eq(posts.id, id)));
  const [view] = await toPostViews(db, rows);
  if (!view) throw notFound('That post');
  return view;
}

async function toPostViews(db: Db, rows: Post[]): Promise<PostView[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const attachments = await attachmentsOf(db, ids);
  const joined = await db
    .select({ delivery: deliveries, channelName: channels.name })
    .from(deliveries)
    .leftJoin(channels, eq(channels.id, deliveries.channelId))
    .where(inArray(deliveries.postId, ids))
    .orderBy(deliveries.network, channels.name);
  const byPost = groupBy(joined, ({ delivery }) => delivery.postId);

  return rows.map(({ id, text, type, scheduledAt }) => {
    const views = (byPost.get(id) ?? []).map(({ delivery, channelName }) =>
      toDeliveryView(delivery, channelName),
    );
    const status = postStatus(views);
    return {
      id,
      _id: id,
      postText: text,
      type,
      platforms: [...new Set(views.map(({ network }) => NETWORK_NAMES[network].post))],
      scheduledTime: scheduledAt.toISOString(),
      posted: status === 'published',
      status,
      media: (attachments.get(id) ?? []).map(toMediaItem),
      deliveries: views,
    };
  });
}

function toDeliveryView(delivery: typeof deliveries.$inferSelect, channelName: string | null): DeliveryView {
  const {
    id,
    network,
    channelId,
    state,
    holds,
    attempts,
    remoteId,
    url,
    problem,
    sandbox,
    scheduledAt,
    publishedAt,
  } = delivery;
  return {
    id,
    network,
    channelId,
    channelName,
    state,
    holds,
    attempts,
    remoteId,
    url,
    problem,
    sandbox,
    scheduledTime: scheduledAt.toISOString(),
    nextAttemptAt: delivery.leaseId ? null : (delivery.dueAt?.toISOString() ?? null),
    publishedAt: publishedAt?.toISOString() ?? null,
    late: publishedAt !== null && publishedAt > after(scheduledAt, LATE_AFTER),
  };
}
