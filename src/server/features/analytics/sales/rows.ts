import { and, eq, isNotNull, or, sql } from 'drizzle-orm';
import type { SalesRow } from '../../../../contract/analytics.ts';
import { groupBy } from '../../../../domain/group-by.ts';
import { NETWORK_NAMES, OUTLETS } from '../../../../domain/networks/network.ts';
import { sumOfKnown } from '../../../../domain/results/figures.ts';
import type { Db } from '../../../infra/db/database.ts';
import { deliveries, posts } from '../../posts/tables.ts';
import { listProducts } from '../../products/products.ts';
import { openingOf } from '../dashboard/post-lists.ts';
import type { ResultsScope } from '../results/scope.ts';
import { postFigures } from '../tables.ts';
import { hasCountedLink, type inboxesRead, type linksCounted } from './coverage.ts';
import { figuresOf, NOTHING_NAMED, SHOP_PAGE, type SalesTally } from './tally-sales.ts';

/** The links and inboxes that could have counted something in a range. */
export interface Coverage {
  links: Awaited<ReturnType<typeof linksCounted>>;
  inboxes: Awaited<ReturnType<typeof inboxesRead>>;
}

export async function productRows(
  tallies: SalesTally[],
  { links, inboxes }: Coverage,
  db: Db,
  { workspace }: ResultsScope,
): Promise<SalesRow[]> {
  const names = new Map((await listProducts(db, workspace.id)).map(({ id, name }) => [id, name]));
  names.set(NOTHING_NAMED, 'No product named');
  return tallies.map((tally) =>
    toRow(tally, names.get(tally.key) ?? `${tally.formerName ?? 'A product'} (deleted)`, {
      tap: links.some(({ productId }) => (productId ?? NOTHING_NAMED) === tally.key),
      ask: inboxes.some(({ id }) => tally.postedOn.length === 0 || tally.postedOn.includes(id)),
    }),
  );
}

export function networkRows(tallies: SalesTally[], coverage: Coverage): SalesRow[] {
  return tallies.map((tally) => {
    const outlet = OUTLETS.find((one) => one === tally.key);
    if (!outlet) return unnamedRow(tally, 'No network named');
    const isOnIt = ({ network }: { network: string | null }) => network === outlet;
    const could = { tap: coverage.links.some(isOnIt), ask: coverage.inboxes.some(isOnIt) };
    return { ...toRow(tally, NETWORK_NAMES[outlet].short, could), networks: [outlet] };
  });
}

export async function postRows(
  tallies: SalesTally[],
  { inboxes }: Coverage,
  db: Db,
  scope: ResultsScope,
): Promise<SalesRow[]> {
  const isUnnamed = ({ key }: SalesTally) => key === NOTHING_NAMED || key === SHOP_PAGE;
  const postIds = tallies.flatMap((tally) => (isUnnamed(tally) ? [] : tally.key));
  const byPost = groupBy(await readCopies(db, scope, postIds), ({ postId }) => postId);
  return tallies.map((tally) => {
    if (isUnnamed(tally)) return unnamedRow(tally, 'Messages and others');
    const copies = byPost.get(tally.key) ?? [];
    const name = copies[0] ? openingOf(copies[0].text) : 'A deleted post';
    const row = toRow(tally, name, {
      tap: copies.some(({ isCounted }) => isCounted),
      ask: inboxes.some(({ id }) => copies.some(({ channelId }) => channelId === id)),
    });
    return {
      ...row,
      networks: OUTLETS.filter((outlet) => copies.some(({ network }) => network === outlet)),
      views: sumOfKnown(copies.map(({ views }) => views)),
      sandbox: row.sandbox || copies.some(({ sandbox }) => sandbox),
    };
  });
}

/** A row for each account on which one of the posts went out, or one with only its text if it went out on none. */
function readCopies(db: Db, { workspace, channelId }: ResultsScope, postIds: string[]) {
  const wentOut = or(
    isNotNull(deliveries.publishedAt),
    sql`${deliveries.state} in ('shared', 'reminded', 'unconfirmed')`,
  );
  return db
    .select({
      postId: posts.id,
      text: sql<string>`left(${posts.text}, 300)`,
      channelId: deliveries.channelId,
      network: deliveries.network,
      sandbox: postFigures.sandbox,
      isCounted: hasCountedLink,
      views: postFigures.views,
    })
    .from(posts)
    .leftJoin(
      deliveries,
      and(
        eq(deliveries.postId, posts.id),
        wentOut,
        channelId ? eq(deliveries.channelId, channelId) : undefined,
      ),
    )
    .leftJoin(postFigures, and(eq(postFigures.deliveryId, deliveries.id), eq(postFigures.derivable, true)))
    .where(and(eq(posts.workspaceId, workspace.id), sql`${posts.id} = any(${sql.param(postIds)}::uuid[])`));
}

function unnamedRow(tally: SalesTally, name: string): SalesRow {
  const isShopPage = tally.key === SHOP_PAGE;
  return toRow(tally, isShopPage ? 'Shop page' : name, { tap: isShopPage, ask: false });
}

function toRow(tally: SalesTally, name: string, could: { tap: boolean; ask: boolean }): SalesRow {
  const { key, views, sandbox } = tally;
  return { key, name, networks: [], views, ...figuresOf(tally, could), sandbox };
}
