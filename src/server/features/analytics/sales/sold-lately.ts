import { and, between, count, eq, gte, isNotNull, lte, sql } from 'drizzle-orm';
import {
  findSellingAngle,
  MIN_SALES,
  addUpSold,
  SELLING_DAYS,
  type Sold,
} from '../../../../domain/results/best-sellers.ts';
import { lastDays } from '../../../../domain/results/range.ts';
import { dateIn } from '../../../../domain/time/wall-clock.ts';
import type { Db } from '../../../infra/db/database.ts';
import { sales } from '../../sales/tables.ts';
import type { Workspace } from '../../workspaces/workspaces.ts';
import { edgesOf } from '../results/scope.ts';
import { postFigures } from '../tables.ts';

const sellingDays = (asOf: Date, timeZone: string) => lastDays(SELLING_DAYS, dateIn(asOf, timeZone));

/** The sales of each product or post in the days up to `asOf`. */
export async function soldLately(
  db: Db,
  { id, timeZone }: Workspace,
  by: 'productId' | 'postId',
  asOf: Date,
): Promise<Map<string, Sold>> {
  const rows = await db
    .select({
      id: sql<string>`${sales[by]}`,
      sales: count(),
      amount: sql<number>`sum(${sales.amount})::float8`,
    })
    .from(sales)
    .where(
      and(
        eq(sales.workspaceId, id),
        gte(sales.day, sellingDays(asOf, timeZone).from),
        lte(sales.createdAt, asOf),
        isNotNull(sales[by]),
      ),
    )
    .groupBy(sales[by]);
  return new Map(rows.map((row) => [row.id, row]));
}

/** The angle that has sold best, among the posts published in those days. `sold` is by post. */
export async function sellingAngleOf(db: Db, workspace: Workspace, sold: Map<string, Sold>, asOf: Date) {
  if (addUpSold([...sold.values()]).sales < MIN_SALES) return undefined;
  const [start] = edgesOf(sellingDays(asOf, workspace.timeZone), workspace.timeZone);
  const published = await db
    .selectDistinct({ postId: postFigures.postId, angle: postFigures.angle })
    .from(postFigures)
    .where(
      and(
        eq(postFigures.workspaceId, workspace.id),
        isNotNull(postFigures.angle),
        between(postFigures.publishedAt, start, asOf),
      ),
    );
  return findSellingAngle(
    published.flatMap(({ postId, angle }) =>
      angle ? { angle, sales: 0, amount: 0, ...sold.get(postId) } : [],
    ),
  );
}
