import { and, arrayContains, eq, gt, sql } from 'drizzle-orm';
import { generationRequest } from '../../../contract/generation.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { isNetwork, type Network } from '../../../domain/networks/network.ts';
import { MAX_BRIEF_PRODUCTS } from '../../../domain/planning/brief.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { conflict } from '../../infra/errors.ts';
import type { RateLimit } from '../../infra/rate-limit.ts';
import type { Actor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { deliveries } from '../posts/tables.ts';
import { getProducts, listProducts } from '../products/products.ts';
import type { Services } from '../services.ts';
import type { Step } from './lay-out.ts';
import { mayKeepProducts, readRunRequest } from './read-request.ts';
import { RUNS, startRun } from './start-run.ts';

const FILLS: RateLimit = { ...RUNS, name: 'fill-gaps' };

/** Starts a run about the products in stock, for the times and accounts of a sold-out product's held posts. */
export async function fillGaps(services: Services, actor: Actor, productId: string): Promise<string> {
  await limitRate(services, actor, FILLS);
  const { db } = services;
  const { workspace, userId } = actor;
  const product = onlyRow(await getProducts(db, workspace.id, [productId]));
  if (!product.soldOut)
    throw conflict('not_sold_out', `"${product.name}" is in stock, so it leaves no gaps.`);
  const steps = await gapsOf(services, workspace.id, product.id);
  if (steps.length === 0)
    throw conflict('no_gaps', `No coming post is held for "${product.name}", or its time is filled.`);
  const inStock = (await listProducts(db, workspace.id)).filter(({ soldOut }) => !soldOut);
  if (inStock.length === 0)
    throw conflict('nothing_in_stock', 'No other product is in stock. Add one, or write the posts yourself.');

  const request = generationRequest.parse({
    platforms: [...new Set(steps.flatMap(({ targets }) => targets.map(({ network }) => network)))],
    // With more products than gaps, they would be crowded into lists.
    productIds: inStock.slice(-Math.min(steps.length, MAX_BRIEF_PRODUCTS)).map(({ id }) => id),
  });
  return startRun(services, workspace, {
    ...(await readRunRequest(services, workspace, request)),
    steps,
    authorId: userId,
    keepsProducts: mayKeepProducts(actor),
  });
}

async function gapsOf({ db, clock }: Services, workspaceId: string, productId: string): Promise<Step[]> {
  const { network, channelId, scheduledAt } = deliveries;
  const isFilled = sql`exists (select from deliveries other where other.channel_id = deliveries.channel_id
    and other.state = 'scheduled' and other.scheduled_at = deliveries.scheduled_at and not 'stale' = any(other.holds))`;
  const held = await db
    .select({ network, channelId, scheduledAt })
    .from(deliveries)
    .where(
      and(
        eq(deliveries.workspaceId, workspaceId),
        eq(deliveries.state, 'scheduled'),
        gt(scheduledAt, clock()),
        arrayContains(deliveries.holds, ['stale']),
        sql`${deliveries.stated} -> 'products' @> ${JSON.stringify([{ id: productId }])}::jsonb`,
        sql`not ${isFilled}`,
      ),
    )
    .orderBy(scheduledAt);
  const onNetworks = held.filter((one): one is typeof one & { network: Network } => isNetwork(one.network));
  return [...groupBy(onNetworks, (one) => one.scheduledAt.getTime())].map(([time, together]) => ({
    time: new Date(time),
    targets: [...groupBy(together, (one) => one.network)].map(([name, own]) => ({
      network: name,
      channelIds: [...new Set(own.flatMap((one) => one.channelId ?? []))],
    })),
  }));
}
