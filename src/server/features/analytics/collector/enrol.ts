import { and, eq, gte, isNotNull, sql } from 'drizzle-orm';
import { postFormatOf } from '../../../../domain/results/post-format.ts';
import { after, DAY } from '../../../../domain/time/durations.ts';
import { idsOf } from '../../../infra/db/rows.ts';
import { channels } from '../../channels/tables.ts';
import { loadAttachments } from '../../posts/attachments.ts';
import { deliveries, posts } from '../../posts/tables.ts';
import { listProducts } from '../../products/products.ts';
import type { Product } from '../../products/tables.ts';
import { productsOfPosts } from '../../sales/products-of-post.ts';
import type { Services } from '../../services.ts';
import { workspaces } from '../../workspaces/tables.ts';
import { channelReads, postFigures } from '../tables.ts';
import { FIRST_READ_AGE, LAST_READ_AGE } from './read-times.ts';

const ROWS_AT_ONCE = 500;

/** Each workspace's products, read once however many batches its posts are in. */
type Catalogues = Map<string, Product[]>;

/**
 * Gives new channels and newly published deliveries their first due time. Publishing knows nothing of
 * this, so nothing here can fail a post. `recent` stays on an index; `all` finds posts that went out very late.
 */
export async function enrol(services: Services, reach: 'recent' | 'all'): Promise<void> {
  const now = services.clock();
  await services.db.execute(sql`
    insert into ${channelReads} (channel_id, not_before, followers_due_at)
    select id, ${now}::timestamptz, ${now}::timestamptz from ${channels}
    where status = 'active' and network <> 'whatsapp'
      and not exists (select from ${channelReads} where channel_id = ${channels.id})
    on conflict do nothing`);

  const scheduledSince = reach === 'recent' ? after(now, -DAY) : new Date(0);
  const catalogues: Catalogues = new Map();
  for (let enrolled = ROWS_AT_ONCE; enrolled === ROWS_AT_ONCE;)
    enrolled = await enrolSome(services, scheduledSince, catalogues);
}

async function enrolSome(
  { db, clock }: Services,
  scheduledSince: Date,
  catalogues: Catalogues,
): Promise<number> {
  const { id, postId, workspaceId, channelId, sandbox, publishedAt } = deliveries;
  const { network, remoteId, hasOwnMedia, options, partCount } = deliveries;
  const found = await db
    .select({
      source: { workspaceId, channelId, sandbox, publishedAt },
      sent: { id, postId, network, remoteId, hasOwnMedia, options, partCount },
      traits: { type: posts.type, angle: posts.angle, campaignId: posts.campaignId },
      generatedPostId: posts.generatedPostId,
    })
    .from(deliveries)
    .innerJoin(posts, eq(posts.id, postId))
    .where(
      and(
        sql`${workspaceId} = any (array(select id from ${workspaces}))`,
        eq(deliveries.state, 'published'),
        gte(deliveries.scheduledAt, scheduledSince),
        gte(publishedAt, after(clock(), -LAST_READ_AGE)),
        isNotNull(channelId),
        sql`not exists (select from ${postFigures} where ${postFigures.deliveryId} = ${id})`,
      ),
    )
    .limit(ROWS_AT_ONCE);
  if (found.length === 0) return 0;

  const postIds = found.map(({ sent }) => sent.postId);
  const files = await loadAttachments(db, postIds);
  const productsOf = await productsOfPosts(db, postIds);
  for (const one of new Set(found.map(({ source }) => source.workspaceId)))
    if (!catalogues.has(one)) catalogues.set(one, await listProducts(db, one));
  const rows = found.flatMap(({ source, sent, traits, generatedPostId }) => {
    if (!source.channelId || !source.publishedAt) return [];
    const content = { media: files.ofDelivery(sent).media, options: sent.options };
    return {
      ...source,
      ...traits,
      channelId: source.channelId,
      publishedAt: source.publishedAt,
      deliveryId: sent.id,
      postId: sent.postId,
      format: postFormatOf(sent.network, content, sent.partCount),
      generated: generatedPostId !== null,
      productIds: idsOf(productsOf(sent.postId, catalogues.get(source.workspaceId) ?? [])),
      // A post whose id the network never told us still counts, but cannot be read.
      dueAt: sent.remoteId === null ? null : after(source.publishedAt, FIRST_READ_AGE),
    };
  });
  await db.insert(postFigures).values(rows).onConflictDoNothing();
  return rows.length;
}
