import { and, asc, desc, eq, gt, lte, notInArray } from 'drizzle-orm';
import { RULES } from '../../../domain/networks/rules.ts';
import { looksSwahili } from '../../../domain/writing/swahili.ts';
import type { Db } from '../../infra/db/database.ts';
import type { Copy } from '../posts/facts/copy.ts';
import { deliveries, deliveryText, posts } from '../posts/tables.ts';
import type { Part } from './source.ts';

const LEADS = { en: ['', 'Reminder: ', 'In case you missed it: '], sw: ['', 'Kumbuka: ', 'Usisahau: '] };

/** For a network that refuses one text twice running: puts "Reminder:" or the like in front, if the post before or after has the same text. */
export async function avoidSameText(db: Db, { channel, copy }: Part, time: Date): Promise<Copy> {
  if (!RULES[channel.network].refusesTextTwiceRunning || copy.files.length > 0) return copy;
  const { scheduledAt, channelId, state } = deliveries;
  const sides = [
    [lte(scheduledAt, time), desc(scheduledAt)],
    [gt(scheduledAt, time), asc(scheduledAt)],
  ] as const;
  const neighbours: string[] = [];
  for (const [side, nearestFirst] of sides) {
    const [nearest] = await db
      .select({ text: deliveryText })
      .from(deliveries)
      .innerJoin(posts, eq(posts.id, deliveries.postId))
      .where(
        and(eq(channelId, channel.id), notInArray(state, ['draft', 'failed', 'cancelled', 'deleted']), side),
      )
      .orderBy(nearestFirst)
      .limit(1);
    if (nearest) neighbours.push(nearest.text);
  }
  if (!neighbours.includes(copy.text)) return copy;
  const leads = LEADS[looksSwahili(copy.text) ? 'sw' : 'en'];
  const bare = copy.text.slice(leads.findLast((lead) => copy.text.startsWith(lead))?.length);
  return {
    ...copy,
    text: leads.map((lead) => lead + bare).find((text) => !neighbours.includes(text)) ?? bare,
  };
}
