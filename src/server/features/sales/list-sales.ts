import { and, count, desc, eq, gte, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { SalesTotals, SaleView } from '../../../contract/sales.ts';
import { RECENT_DAYS } from '../../../domain/sales/limits.ts';
import { addDays } from '../../../domain/time/dates.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { users } from '../identity/tables.ts';
import { getPost } from '../posts/post-views.ts';
import { posts } from '../posts/tables.ts';
import { products } from '../products/tables.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { linkTaps, orderLinks, sales } from './tables.ts';

export const firstWords = sql<string>`left(${posts.text}, 120)`;

const total = (column: SQLWrapper) => sql`coalesce(sum(${column}), 0)`.mapWith(Number);
const anyOf = (column: SQLWrapper) => sql<boolean>`coalesce(bool_or(${column}), false)`;

export async function listSales(
  { db, clock }: Services,
  workspace: Workspace,
  { limit, offset }: { limit: number; offset: number },
) {
  const own = eq(sales.workspaceId, workspace.id);
  const found = await viewSales(db, own, limit + 1, offset);
  const since = addDays(dateIn(clock(), workspace.timeZone), 1 - RECENT_DAYS);
  const recentTaps = and(eq(linkTaps.workspaceId, workspace.id), gte(linkTaps.day, since));
  return {
    sales: found.slice(0, limit),
    hasMore: found.length > limit,
    recent: await addUp(db, recentTaps, and(own, gte(sales.day, since))),
  };
}

export const viewSale = (db: Db, id: string) => viewSales(db, eq(sales.id, id), 1, 0).then(onlyRow);

export async function viewSalesOfPost(db: Db, workspaceId: string, postId: string) {
  await getPost(db, workspaceId, postId);
  const { id, network, reference } = orderLinks;
  const itsOwn = eq(orderLinks.postId, postId);
  const links = await db
    .select({ id, network, reference, taps: total(linkTaps.taps) })
    .from(orderLinks)
    .leftJoin(linkTaps, eq(linkTaps.linkId, id))
    .where(itsOwn)
    .groupBy(id)
    .orderBy(network, orderLinks.createdAt);
  return { ...(await addUp(db, itsOwn, eq(sales.postId, postId))), links };
}

async function viewSales(db: Db, which: SQL, limit: number, offset: number): Promise<SaleView[]> {
  const { id, postId, productId, channelId, network, onShopPage, reference, inboxItemId } = sales;
  const { quantity, amount, sandbox, authorId, createdAt } = sales;
  const credit = { postId, productId, channelId, network, onShopPage, reference, inboxItemId };
  const rows = await db
    .select({
      id,
      ...credit,
      postText: firstWords,
      productName: sql<string | null>`coalesce(${products.name}, ${sales.productName})`,
      quantity,
      amount,
      sandbox,
      authorId,
      recordedBy: users.fullName,
      recordedAt: createdAt,
    })
    .from(sales)
    .leftJoin(posts, eq(posts.id, postId))
    .leftJoin(products, eq(products.id, productId))
    .leftJoin(users, eq(users.id, authorId))
    .where(which)
    .orderBy(desc(sales.day), desc(createdAt), id)
    .limit(limit)
    .offset(offset);
  return rows.map((row) => ({ ...row, recordedAt: row.recordedAt.toISOString() }));
}

async function addUp(db: Db, whichTaps: SQL | undefined, whichSales: SQL | undefined): Promise<SalesTotals> {
  const tapped = await db
    .select({ taps: total(linkTaps.taps), sandbox: anyOf(orderLinks.sandbox) })
    .from(linkTaps)
    .innerJoin(orderLinks, eq(orderLinks.id, linkTaps.linkId))
    .where(whichTaps)
    .then(onlyRow);
  const sold = await db
    .select({ sales: count(), amount: total(sales.amount), sandbox: anyOf(sales.sandbox) })
    .from(sales)
    .where(whichSales)
    .then(onlyRow);
  return { ...tapped, ...sold, sandbox: tapped.sandbox || sold.sandbox };
}
