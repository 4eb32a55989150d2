import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import {
  postResult,
  type Listing,
  type PostWithSales,
  type SalesFigures,
} from '../../../../contract/analytics.ts';
import type { Network } from '../../../../domain/networks/network.ts';
import { engagementOf } from '../../../../domain/results/figures.ts';
import type { Db } from '../../../infra/db/database.ts';
import { channels } from '../../channels/tables.ts';
import { loadAttachments } from '../../posts/attachments.ts';
import { deliveries, deliveryText, posts } from '../../posts/tables.ts';
import { describePost } from '../dashboard/post-lists.ts';
import { interactions } from '../figure-sql.ts';
import { addSales, amountSold } from '../sales/add-sales.ts';
import { hasCountedLink } from '../sales/coverage.ts';
import { postFigures } from '../tables.ts';
import { publishedIn, type ResultsScope } from './scope.ts';

const ROWS_AT_ONCE = 500;

const { deliveryId, publishedAt, derivable, views, likes, comments, shares } = postFigures;
const ownInteractions = sql<number | null>`case when ${derivable} then ${interactions} end`;
const engagement = sql`${ownInteractions} / nullif(${views}, 0)`;
const SORTS = {
  publishedAt,
  views,
  likes,
  comments,
  shares,
  interactions: ownInteractions,
  engagement,
  sales: amountSold,
};

export type ExportedResult = Awaited<ReturnType<typeof readResults>>[number] & { sold: SalesFigures };

export const countResults = (db: Db, scope: ResultsScope) =>
  db.$count(postFigures, publishedIn(scope, scope.range));

export async function listResults(db: Db, scope: ResultsScope, listing: Listing): Promise<PostWithSales[]> {
  const rows = await addSales(db, scope, await listResultsWithPictures(db, scope, listing));
  return rows.map(({ result, sold }) => ({ ...result, ...sold }));
}

export async function listResultsWithPictures(db: Db, scope: ResultsScope, listing: Listing) {
  const { sort, order, offset, limit } = listing;
  // Figures that may not be ranked against other networks' come after those that may.
  const ordering = sql`${sort === 'publishedAt' || sort === 'sales' ? sql`` : sql`${derivable} desc,`}
    ${SORTS[sort]} ${sql.raw(order === 'asc' ? 'asc' : 'desc')} nulls last, ${publishedAt} desc, ${deliveryId}`;
  const rows = await readResults(db, publishedIn(scope, scope.range), { ordering, offset, limit });
  const files = await loadAttachments(
    db,
    rows.map(({ postId }) => postId),
  );
  return rows.map(({ text, hasOwnMedia, ...row }) => {
    const [picture] = files.ofDelivery({ ...row, hasOwnMedia }).media;
    const { title, thumbnailUrl } = describePost(text, picture);
    const result = postResult.parse({
      ...row,
      title,
      thumbnailUrl,
      publishedAt: row.publishedAt.toISOString(),
    });
    return { ...row, result, picture };
  });
}

/** Every post of the range, oldest first, read a page at a time. */
export async function* allResults(db: Db, scope: ResultsScope): AsyncGenerator<ExportedResult> {
  const page = { ordering: sql`${publishedAt}, ${deliveryId}`, offset: 0, limit: ROWS_AT_ONCE };
  for (let rest: SQL | undefined; ;) {
    const rows = await readResults(db, and(publishedIn(scope, scope.range), rest), page);
    yield* await addSales(db, scope, rows);
    const last = rows[ROWS_AT_ONCE - 1];
    if (!last) return;
    rest = sql`(${publishedAt}, ${deliveryId}) > (${last.publishedAt}, ${last.id})`;
  }
}

// The page is picked from `post_figures` alone, and only those rows are joined to their posts.
async function readResults(
  db: Db,
  condition: SQL | undefined,
  page: { ordering: SQL; offset: number; limit: number },
) {
  const chosen = db
    .select({ deliveryId })
    .from(postFigures)
    .where(condition)
    .orderBy(page.ordering)
    .offset(page.offset)
    .limit(page.limit);
  const { postId, type, format, angle, campaignId, generated, sandbox, readAt } = postFigures;
  const traits = { postId, type, format, angle, campaignId, generated, sandbox, publishedAt };
  const figures = { views, likes, comments, shares, interactions: ownInteractions, readAt };
  const rows = await db
    .select({
      id: deliveryId,
      ...traits,
      ...figures,
      text: deliveryText,
      hasOwnMedia: deliveries.hasOwnMedia,
      url: deliveries.url,
      channelId: postFigures.channelId,
      hasCountedLink,
      network: sql<Network>`${deliveries.network}`,
      account: channels.name,
    })
    .from(postFigures)
    .innerJoin(deliveries, eq(deliveries.id, deliveryId))
    .innerJoin(posts, eq(posts.id, postId))
    .innerJoin(channels, eq(channels.id, postFigures.channelId))
    .where(inArray(deliveryId, chosen))
    .orderBy(page.ordering);
  return rows.map((row) => ({ ...row, engagement: engagementOf(row.interactions, row.views) }));
}
