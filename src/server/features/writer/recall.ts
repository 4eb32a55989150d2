import { and, desc, eq, gt, ne, sql } from 'drizzle-orm';
import type { Network } from '../../../domain/networks/network.ts';
import { after, DAY } from '../../../domain/time.ts';
import { postFigures } from '../analytics/tables.ts';
import { deliveries, posts } from '../posts/tables.ts';
import type { Services } from '../services.ts';

const PERIOD = 90 * DAY;
const MOST_RECENT = 2000;
const MOST_BEST = 2;

/** What a workspace has posted on one network. */
export interface Memory {
  /** From the last 90 days or still to go out, latest first. */
  recent: string[];
  /** Those that drew the most likes, comments and shares. */
  best: string[];
}

export async function recall(
  { db, clock }: Pick<Services, 'db' | 'clock'>,
  workspaceId: string,
  network: Network,
): Promise<Memory> {
  const lately = and(
    eq(posts.workspaceId, workspaceId),
    gt(posts.scheduledAt, after(clock(), -PERIOD)),
    eq(deliveries.network, network),
    ne(deliveries.state, 'cancelled'),
  );
  const sent = sql<string>`coalesce(${deliveries.ownText}, ${posts.text})`;
  const texts = () =>
    db.select({ text: sent }).from(posts).innerJoin(deliveries, eq(deliveries.postId, posts.id));
  const { likes, comments, shares } = postFigures;
  const reactions = sql`coalesce(${likes}, 0) + coalesce(${comments}, 0) + coalesce(${shares}, 0)`;

  const recent = await texts().where(lately).orderBy(desc(posts.scheduledAt)).limit(MOST_RECENT);
  const best = await texts()
    .innerJoin(postFigures, eq(postFigures.deliveryId, deliveries.id))
    .where(and(lately, eq(postFigures.derivable, true), gt(reactions, 0)))
    .orderBy(desc(reactions))
    .limit(MOST_BEST);
  return { recent: recent.map(({ text }) => text), best: best.map(({ text }) => text) };
}
