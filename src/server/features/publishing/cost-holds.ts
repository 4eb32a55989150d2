import { and, arrayContains, eq, inArray } from 'drizzle-orm';
import { groupBy } from '../../../domain/group-by.ts';
import { BILLED_NETWORKS, isBilled, type BilledNetwork } from '../../../domain/networks/network.ts';
import { withOrderLine } from '../../../domain/sales/order-line.ts';
import { budgetOf } from '../billing/budget.ts';
import { chargePost, postCost } from '../billing/network-spend.ts';
import { loadAttachments } from '../posts/attachments.ts';
import { liftHold } from '../posts/deliveries/holds.ts';
import { deliveries, posts } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import type { Attempt } from './attempt.ts';
import { countOutcome } from './metrics.ts';

const LIFTED_AT_ONCE = 500;

/** Counts what a post will cost, where its network charges. One that would pass the operator's cap is held. */
export async function chargeOrHold(attempt: Attempt): Promise<boolean> {
  const { id, workspaceId, network } = attempt.delivery;
  if (!isBilled(network)) return true;
  const passed = await chargePost(attempt.services, workspaceId, postCost(network, id, attempt));
  if (!passed) return true;

  await attempt.move.hold(['cost'], null);
  countOutcome(attempt, 'held');
  return false;
}

/** Lets go of the held posts for which a new month, a higher plan or a higher cap has made room. */
export async function liftCostHolds(services: Services): Promise<void> {
  for (const network of BILLED_NETWORKS) await liftHoldsOn(services, network);
}

async function liftHoldsOn(services: Services, network: BilledNetwork): Promise<void> {
  const { db } = services;
  const held = await db
    .select({ workspaceId: deliveries.workspaceId, id: deliveries.id })
    .from(deliveries)
    .where(
      and(
        eq(deliveries.state, 'scheduled'),
        eq(deliveries.network, network),
        arrayContains(deliveries.holds, ['cost']),
      ),
    )
    .orderBy(deliveries.scheduledAt);
  for (const [workspaceId, rows] of groupBy(held, (row) => row.workspaceId)) {
    const ids = rows.slice(0, LIFTED_AT_ONCE).map(({ id }) => id);
    const { room } = await budgetOf(services, workspaceId, network);
    const fitting = await thoseThatFit(services, network, ids, room);
    if (fitting.length === 0) continue;
    await withWorkspaceLock(services, workspaceId, (inner) =>
      liftHold(inner, inArray(deliveries.id, fitting), 'cost'),
    );
  }
}

async function thoseThatFit(
  { db }: Services,
  network: BilledNetwork,
  ids: string[],
  room: number,
): Promise<string[]> {
  if (room <= 0) return [];
  const rows = await db
    .select({ delivery: deliveries, postText: posts.text })
    .from(deliveries)
    .innerJoin(posts, eq(posts.id, deliveries.postId))
    .where(inArray(deliveries.id, ids))
    .orderBy(deliveries.scheduledAt);
  const attachments = await loadAttachments(
    db,
    rows.map(({ delivery }) => delivery.postId),
  );
  const fitting: string[] = [];
  let left = room;
  for (const { delivery, postText } of rows) {
    const { id, ownText, orderLine, options } = delivery;
    const { micros } = postCost(network, id, {
      text: withOrderLine(ownText ?? postText, orderLine),
      options,
      ...attachments.ofDelivery(delivery),
    });
    if (micros > left) continue;
    left -= micros;
    fitting.push(id);
  }
  return fitting;
}
