import {
  and,
  arrayOverlaps,
  count,
  desc,
  eq,
  gte,
  inArray,
  lt,
  notInArray,
  sql,
  type SQL,
} from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import type { DeliveryView, PostView } from '../../../contract/posts.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { cautionsOn } from '../../../domain/networks/check-post.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import {
  FINISHED_STATES,
  HOLDS_FOR_THE_OWNER,
  postStatus,
  type PostFilter,
} from '../../../domain/posts/delivery.ts';
import { addDays } from '../../../domain/time/dates.ts';
import { after, MINUTE } from '../../../domain/time/durations.ts';
import { startOfDay } from '../../../domain/time/wall-clock.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { notFound } from '../../infra/errors.ts';
import { channels } from '../channels/tables.ts';
import { toMediaItem } from '../media/media.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { loadAttachments, type Attachments } from './attachments.ts';
import { lacksComment } from './first-comment.ts';
import { hasUnsentParts, isEditable } from './lock-post.ts';
import { deliveries, posts, type Delivery, type Post } from './tables.ts';

const LATE_AFTER = MINUTE;

export const needsAttention = sql`(${deliveries.state} in ('failed', 'unconfirmed', 'reminded') or (${deliveries.state} = 'scheduled' and ${arrayOverlaps(deliveries.holds, HOLDS_FOR_THE_OWNER)}))`;

const FILTERS: Record<PostFilter, SQL> = {
  upcoming: inArray(deliveries.state, ['scheduled', 'sending', 'processing']),
  attention: needsAttention,
  drafts: eq(deliveries.state, 'draft'),
  posted: inArray(deliveries.state, ['published', 'shared', 'deleted']),
  cancelled: eq(deliveries.state, 'cancelled'),
};

export const hasDelivery = (...conditions: (SQL | undefined)[]) =>
  sql`exists (select from ${deliveries} where ${and(eq(deliveries.postId, posts.id), ...conditions)})`;

export const hasScheduledDelivery = hasDelivery(eq(deliveries.state, 'scheduled'));

export async function listPosts(
  db: Db,
  { id: workspaceId, timeZone }: Workspace,
  { show, network, from, to, search = '', ...page }: Received<'GET /api/posts/scheduled', 'query'>,
): Promise<PostView[]> {
  const unfinished = hasDelivery(notInArray(deliveries.state, FINISHED_STATES));
  const words = search.match(/\S+/g) ?? [];
  const searched = sql`lower(concat_ws(' ', ${posts.text}, ${deliveries.ownText}, ${deliveries.options} ->> 'title'))`;
  const wanted = hasDelivery(
    show && FILTERS[show],
    network && eq(deliveries.network, network),
    from ? gte(deliveries.scheduledAt, startOfDay(from, timeZone)) : undefined,
    to ? lt(deliveries.scheduledAt, startOfDay(addDays(to, 1), timeZone)) : undefined,
    ...words.map((word) => sql`strpos(${searched}, lower(${word})) > 0`),
  );
  const rows = await db
    .select()
    .from(posts)
    .where(and(eq(posts.workspaceId, workspaceId), wanted))
    .orderBy(
      sql`case when ${unfinished} then ${posts.scheduledAt} end nulls last`,
      desc(posts.scheduledAt),
      posts.id,
    )
    .limit(page.limit)
    .offset(page.offset);
  return toPostViews(db, rows);
}

export async function getPost(db: Db, workspaceId: string, id: string): Promise<Post> {
  const [post] = await db
    .select()
    .from(posts)
    .where(and(eq(posts.workspaceId, workspaceId), eq(posts.id, id)));
  if (!post) throw notFound('That post');
  return post;
}

export async function getPostView(db: Db, workspaceId: string, id: string): Promise<PostView> {
  return onlyRow(await toPostViews(db, [await getPost(db, workspaceId, id)]));
}

export async function countWaitingByChannel(
  db: Db,
  workspaceId: string,
): Promise<Map<string | null, number>> {
  const rows = await db
    .select({ channelId: deliveries.channelId, waiting: count() })
    .from(deliveries)
    .where(and(eq(deliveries.workspaceId, workspaceId), eq(deliveries.state, 'scheduled')))
    .groupBy(deliveries.channelId);
  return new Map(rows.map(({ channelId, waiting }) => [channelId, waiting]));
}

export async function toPostViews(db: Db, rows: Post[]): Promise<PostView[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const attachments = await loadAttachments(db, ids);
  const joined = await db
    .select({ delivery: deliveries, channelName: channels.name })
    .from(deliveries)
    .leftJoin(channels, eq(channels.id, deliveries.channelId))
    .where(inArray(deliveries.postId, ids))
    .orderBy(deliveries.network, channels.name);
  const byPost = groupBy(joined, ({ delivery }) => delivery.postId);

  return rows.map(({ id, version, text, type, scheduledAt, approval, authorId }) => {
    const own = byPost.get(id) ?? [];
    const products = own.flatMap(({ delivery }) => delivery.stated?.products ?? []);
    const views = own.map(({ delivery, channelName }) =>
      toDeliveryView(delivery, channelName, attachments, text),
    );
    const status = postStatus(views);
    return {
      id,
      _id: id,
      version,
      postText: text,
      type,
      platforms: [...new Set(views.map(({ network }) => NETWORK_NAMES[network].post))],
      scheduledTime: scheduledAt.toISOString(),
      posted: status === 'published',
      status,
      approval,
      authorId,
      media: attachments.ofPost(id).media.map(toMediaItem),
      productIds: [...new Set(products.map((product) => product.id))],
      deliveries: views,
    };
  });
}

function toDeliveryView(
  delivery: Delivery,
  channelName: string | null,
  attachments: Attachments,
  postText: string,
): DeliveryView {
  const { id, network, channelId, state, attempts, remoteId, url, problem, warning, sandbox } = delivery;
  const { options, partCount, log, scheduledAt, publishedAt } = delivery;
  const content = {
    text: delivery.ownText ?? postText,
    media: attachments.ofDelivery(delivery).media,
    options,
  };
  const cautions = state === 'draft' || state === 'scheduled' ? cautionsOn(network, content) : [];
  return {
    id,
    network,
    channelId,
    channelName,
    state,
    attempts,
    remoteId,
    url,
    problem,
    warning: warning ?? (cautions.join(' ') || null),
    sandbox,
    options,
    partCount,
    log,
    holds: state === 'scheduled' ? delivery.holds : [],
    text: delivery.ownText,
    orderLine: isEditable(delivery) && state !== 'reminded' ? null : delivery.orderLine,
    media: delivery.hasOwnMedia ? attachments.ofDelivery(delivery).media.map(toMediaItem) : null,
    editable: isEditable(delivery),
    mendable: hasUnsentParts(delivery) ? 'thread' : lacksComment(delivery) ? 'comment' : null,
    partsPublished: state === 'published' ? partCount : delivery.parts.length,
    scheduledTime: scheduledAt.toISOString(),
    nextAttemptAt: delivery.leaseId ? null : (delivery.dueAt?.toISOString() ?? null),
    publishedAt: publishedAt?.toISOString() ?? null,
    late: publishedAt !== null && publishedAt > after(scheduledAt, LATE_AFTER),
  };
}
