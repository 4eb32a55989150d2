import { setImmediate } from 'node:timers/promises';
import { and, desc, eq, gt, ne, or, sql } from 'drizzle-orm';
import { NETWORKS, type Network } from '../../../domain/networks/network.ts';
import { repeatDetector } from '../../../domain/text/similarity.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import { amountSold } from '../analytics/sales/add-sales.ts';
import { postFigures } from '../analytics/tables.ts';
import { deliveries, deliveryText, posts } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import type { Memory } from './writer.ts';

const PERIOD = 90 * DAY;
const MOST_RECENT = 2000;
const MOST_BEST = 2;
const TEXTS_AT_ONCE = 200;

/** What the workspace has posted lately or has still to send on these networks, after what a run has written. */
export async function recall(
  services: Services,
  workspaceId: string,
  networks: Network[],
  inRun: { network: Network; text: string }[] = [],
): Promise<Memory> {
  const memory = blankMemory();
  for (const network of networks) {
    const { recent, best } = await postedOn(services, workspaceId, network);
    memory.best.push(...best);
    await learn(memory, recent.toReversed());
  }
  await learn(memory, inRun);
  return memory;
}

export function blankMemory(): Memory {
  const known = new Map(NETWORKS.map((network) => [network, repeatDetector([])]));
  const earlier: string[] = [];
  return {
    earlier,
    best: [],
    isRepeat: (network, text) => known.get(network)?.isRepeat(text) ?? false,
    add(network, text) {
      known.get(network)?.add(text);
      earlier.unshift(text);
    },
  };
}

// Done in batches, because thousands of texts at once would block other requests.
async function learn(memory: Memory, said: { network: Network; text: string }[]): Promise<void> {
  for (const [index, { network, text }] of said.entries()) {
    if (index % TEXTS_AT_ONCE === 0) await setImmediate();
    memory.add(network, text);
  }
}

async function postedOn({ db, clock }: Services, workspaceId: string, network: Network) {
  const lately = and(
    eq(posts.workspaceId, workspaceId),
    gt(posts.scheduledAt, after(clock(), -PERIOD)),
    eq(deliveries.network, network),
    ne(deliveries.state, 'cancelled'),
  );
  const texts = () =>
    db.select({ text: deliveryText }).from(posts).innerJoin(deliveries, eq(deliveries.postId, posts.id));
  const { likes, comments, shares } = postFigures;
  const reactions = sql`coalesce(${likes}, 0) + coalesce(${comments}, 0) + coalesce(${shares}, 0)`;

  const recent = await texts().where(lately).orderBy(desc(posts.scheduledAt)).limit(MOST_RECENT);
  const best = await texts()
    .innerJoin(postFigures, eq(postFigures.deliveryId, deliveries.id))
    .where(and(lately, eq(postFigures.derivable, true), or(gt(reactions, 0), gt(amountSold, 0))))
    .orderBy(desc(amountSold), desc(reactions))
    .limit(MOST_BEST);
  return { recent: recent.map(({ text }) => ({ network, text })), best: best.map(({ text }) => text) };
}
