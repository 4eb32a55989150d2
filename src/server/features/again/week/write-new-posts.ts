import { and, eq, gt, notInArray, sql } from 'drizzle-orm';
import { generationRequest } from '../../../../contract/generation.ts';
import { groupBy } from '../../../../domain/group-by.ts';
import type { Network } from '../../../../domain/networks/network.ts';
import { withBestSellers } from '../../../../domain/results/best-sellers.ts';
import { after, DAY } from '../../../../domain/time/durations.ts';
import { conflict } from '../../../infra/errors.ts';
import type { Actor } from '../../access/actor.ts';
import { soldLately } from '../../analytics/sales/sold-lately.ts';
import { brandOf } from '../../brand/brand.ts';
import { deliveries } from '../../posts/tables.ts';
import { listProducts } from '../../products/products.ts';
import { readRunRequest } from '../../runs/read-request.ts';
import { startRun } from '../../runs/start-run.ts';
import type { Services } from '../../services.ts';
import type { WeekSlot } from './choose-slots.ts';

const LOOK_BACK = 180 * DAY;

export const NOTHING_TO_SAY = 'No product is in stock to write about. Add one under Brand.';

export async function hasSomethingToSay({ db }: Services, workspaceId: string): Promise<boolean> {
  const products = await listProducts(db, workspaceId);
  // With no products, the brand's description is enough. With products that are all sold out, it is not.
  return products.length > 0
    ? products.some(({ soldOut }) => !soldOut)
    : (await brandOf(db, workspaceId)).sells !== '';
}

/** Starts a run for these slots, about best sellers and the products that have gone longest without a post. Gives its id. */
export async function writeNewPosts(
  services: Services,
  { workspace, userId }: Actor,
  accounts: { id: string; network: Network }[],
  slots: WeekSlot[],
): Promise<string> {
  if (!(await hasSomethingToSay(services, workspace.id))) throw conflict('nothing_in_stock', NOTHING_TO_SAY);
  const targets = [...groupBy(accounts, ({ network }) => network)].map(([network, own]) => ({
    network,
    channelIds: own.map(({ id }) => id),
  }));
  // With more products than slots, they would be crowded into lists.
  const count = Math.max(1, slots.filter(({ occasion }) => !occasion).length);
  const sold = await soldLately(services.db, workspace, 'productId', services.clock());
  const request = generationRequest.parse({
    platforms: targets.map(({ network }) => network),
    productIds: withBestSellers(await longestRested(services, workspace.id), sold, count),
  });
  return startRun(services, workspace, {
    ...(await readRunRequest(services, workspace, request)),
    steps: slots.map((slot) => ({ ...slot, targets })),
    authorId: userId,
    keepsProducts: true,
  });
}

async function longestRested({ db, clock }: Services, workspaceId: string): Promise<string[]> {
  const { rows } = await db.execute<{ id: string; last: number }>(sql`
    select product ->> 'id' as id, extract(epoch from max(${deliveries.scheduledAt}))::float8 as last
    from ${deliveries}, jsonb_array_elements(${deliveries.stated} -> 'products') as product
    where ${and(
      eq(deliveries.workspaceId, workspaceId),
      notInArray(deliveries.state, ['draft', 'cancelled']),
      gt(deliveries.scheduledAt, after(clock(), -LOOK_BACK)),
    )}
    group by 1`);
  const lastPosted = new Map(rows.map(({ id, last }) => [id, last]));
  return (await listProducts(db, workspaceId))
    .flatMap(({ id, soldOut }) => (soldOut ? [] : id))
    .toSorted((a, b) => (lastPosted.get(a) ?? 0) - (lastPosted.get(b) ?? 0));
}
