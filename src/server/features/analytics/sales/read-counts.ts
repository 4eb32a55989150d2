import { and, count, eq, inArray, sql, type Column } from 'drizzle-orm';
import type { Outlet } from '../../../../domain/networks/network.ts';
import type { SalesGrouping } from '../../../../domain/results/sales-figures.ts';
import type { Db } from '../../../infra/db/database.ts';
import { inboxItems } from '../../inbox/tables.ts';
import { linkTaps, orderLinks, sales } from '../../sales/tables.ts';
import { total } from '../figure-sql.ts';
import type { ResultsScope } from '../results/scope.ts';
import { postFigures } from '../tables.ts';
import type { Counted } from './counted.ts';

/** Taps, sales, questions or views that are credited alike. Every total and breakdown is added up from these. */
export interface Count {
  postId: string | null;
  channelId: string | null;
  network: Outlet | null;
  productIds: string[] | null;
  sandbox: boolean;
  productName?: string | null;
  onShopPage?: boolean;
  taps?: number | null;
  sales?: number;
  quantity?: number | null;
  amount?: number | null;
  questions?: number | null;
  /** The seconds that each answered question waited. */
  waits?: number[] | null;
  /** Present, if only as null, on what stands for published posts. */
  views?: number | null;
}

/** Posts and products are told apart only for the groupings in `by`, since that is most of the work. */
export async function readCounts(
  db: Db,
  scope: ResultsScope,
  counted: Counted,
  by: readonly SalesGrouping[],
): Promise<Count[]> {
  const [ofLink, ofSale] = [creditOf(orderLinks, by), creditOf(sales, by)];
  const counts = await Promise.all([
    db
      .select({ ...ofLink, taps: total(linkTaps.taps) })
      .from(linkTaps)
      .innerJoin(orderLinks, eq(orderLinks.id, linkTaps.linkId))
      .where(counted.taps)
      .groupBy(...Object.values(ofLink)),
    db
      .select({ ...ofSale, sales: count(), quantity: total(sales.quantity), amount: total(sales.amount) })
      .from(sales)
      .where(counted.sales)
      .groupBy(...Object.values(ofSale)),
    countQuestions(db, scope, counted, by),
    counted.views ? countViews(db, scope, counted) : [],
  ]);
  return counts.flat();
}

const idIf = (isWanted: boolean, column: Column) =>
  sql<string | null>`${isWanted ? column : sql`null::uuid`}`;

function creditOf(table: typeof orderLinks | typeof sales, by: readonly SalesGrouping[]) {
  const { postId, channelId, network, productId, productName, onShopPage, sandbox } = table;
  const productIds = sql<string[]>`array_remove(array[${productId}], null)`;
  return {
    postId: idIf(by.includes('post'), postId),
    channelId,
    network,
    productIds,
    productName,
    onShopPage,
    sandbox,
  };
}

async function countQuestions(
  db: Db,
  { accounts }: ResultsScope,
  counted: Counted,
  by: readonly SalesGrouping[],
) {
  const { deliveryId, postId, channelId, sandbox, asks, writtenAt, answeredAt } = inboxItems;
  const countable = accounts.flatMap(({ id, ownFiguresOnly }) => (ownFiguresOnly ? [] : id));
  const credit = { postId: idIf(by.includes('post'), postId), channelId };
  // Not a join, for which PostgreSQL would read the figures of every post.
  const itsProducts = db
    .select({ ids: postFigures.productIds })
    .from(postFigures)
    .where(eq(postFigures.deliveryId, deliveryId));
  const rows = await db
    .select({
      ...credit,
      productIds: sql<string[] | null>`to_json(${by.includes('product') ? itsProducts : sql`null::uuid[]`})`,
      sandbox: sql<boolean>`bool_or(${sandbox})`,
      questions: count(),
      waits: sql<number[] | null>`to_json(array_agg(date_part('epoch', ${answeredAt} - ${writtenAt})::int)
        filter (where ${answeredAt} is not null))`,
    })
    .from(inboxItems)
    .where(and(counted.questions, sql`cardinality(${asks}) > 0`, inArray(channelId, countable)))
    .groupBy(idIf(by.includes('product'), deliveryId), ...Object.values(credit));
  return withNetworks(rows, accounts);
}

async function countViews(db: Db, { accounts }: ResultsScope, counted: Counted) {
  const { channelId, productIds, sandbox, derivable, views } = postFigures;
  const credit = { postId: sql<null>`null::uuid`, channelId, productIds, sandbox };
  const rows = await db
    .select({ ...credit, views: total(sql`case when ${derivable} then ${views} end`) })
    .from(postFigures)
    .where(counted.views)
    .groupBy(...Object.values(credit));
  return withNetworks(rows, accounts);
}

const withNetworks = <Row extends { channelId: string }>(rows: Row[], accounts: ResultsScope['accounts']) =>
  rows.map((row) => ({ ...row, network: accounts.find(({ id }) => id === row.channelId)?.network ?? null }));
