import { and, desc, eq, gt, inArray, notInArray } from 'drizzle-orm';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { NetworkChannel } from '../channels/channels.ts';
import { deliveries, deliveryText, posts } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import type { PlannedRow } from './plan-row.ts';

const LOOK_BACK = 30 * DAY;
const MOST_COMPARED = 20_000;

/** Adds a note to each row that repeats another row's or post's text, on networks that refuse duplicates. */
export async function noteRepeatedTexts(
  { db, clock }: Services,
  workspaceId: string,
  chosen: NetworkChannel[],
  rows: PlannedRow[],
): Promise<void> {
  const strict = new Map(
    chosen.filter(({ network }) => !RULES[network].allowsRepeats).map(({ id, network }) => [id, network]),
  );
  const earlier = await db
    .select({ channelId: deliveries.channelId, text: deliveryText })
    .from(deliveries)
    .innerJoin(posts, eq(posts.id, deliveries.postId))
    .where(
      and(
        eq(deliveries.workspaceId, workspaceId),
        inArray(deliveries.channelId, [...strict.keys()]),
        gt(deliveries.scheduledAt, after(clock(), -LOOK_BACK)),
        notInArray(deliveries.state, ['cancelled', 'failed', 'draft', 'deleted']),
      ),
    )
    .orderBy(desc(deliveries.scheduledAt))
    .limit(MOST_COMPARED);
  const firstWith = new Map(
    earlier.map(({ channelId, text }) => [`${channelId} ${text}`, 'another of your posts']),
  );

  for (const { view, posts: planned } of rows.filter((row) => row.view.text !== '')) {
    const notes = new Set<string>();
    for (const { channelId } of planned.flatMap(({ variants }) => variants)) {
      const [network, key] = [strict.get(channelId), `${channelId} ${view.text}`];
      if (!network) continue;
      const first = firstWith.get(key);
      if (first)
        notes.add(
          `It has the same text as ${first}, and ${NETWORK_NAMES[network].short} may refuse a repeat. Reword it.`,
        );
      else firstWith.set(key, `row ${view.row}`);
    }
    view.notes.push(...notes);
  }
}
