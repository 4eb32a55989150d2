import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Recommendation } from '../../../../contract/analytics.ts';
import { NETWORK_NAMES } from '../../../../domain/networks/network.ts';
import { countOf } from '../../../../domain/text/words.ts';
import { addDays, shortDate } from '../../../../domain/time/dates.ts';
import { HOUR } from '../../../../domain/time/durations.ts';
import type { Db } from '../../../infra/db/database.ts';
import { deliveries, deliveryText, posts } from '../../posts/tables.ts';
import { describePost } from '../dashboard/post-lists.ts';
import { firstHourOf } from '../figure-sql.ts';
import { compose, type Diary } from './actions.ts';
import type { History } from './history.ts';

const REST_DAYS = 30;
const MIN_RATIO = 1.5;
const MIN_INTERACTIONS = 10;
const CANDIDATES = 5;
// The text travels in the composer's address, which a reload must be able to send.
export const MAX_TEXT = 1500;

/** One of the best posts that readers have had time to forget; another each week. Dated ones are left out. */
export async function winnerAdvice(db: Db, history: History, diary: Diary): Promise<Recommendation[]> {
  const restedBy = firstHourOf(addDays(diary.today, -REST_DAYS));
  const best = history
    .filter(
      ({ at, ratio, interactions }) =>
        at < restedBy && ratio >= MIN_RATIO && interactions >= MIN_INTERACTIONS,
    )
    .filter(({ type, angle }) => type !== 'event' && angle !== 'holiday')
    .toSorted((a, b) => b.ratio - a.ratio)
    .slice(0, CANDIDATES);
  if (best.length === 0) return [];

  const rows = await db
    .select({ id: deliveries.id, postId: deliveries.postId, network: deliveries.network, text: deliveryText })
    .from(deliveries)
    .innerJoin(posts, eq(posts.id, deliveries.postId))
    .where(
      and(
        inArray(
          deliveries.id,
          best.map(({ deliveryId }) => deliveryId),
        ),
        eq(deliveries.state, 'published'),
        sql`length(${deliveryText}) between 1 and ${MAX_TEXT}`,
      ),
    );
  const usable = best.flatMap((post) =>
    rows.filter(({ id }) => id === post.deliveryId).map((row) => ({ ...post, ...row })),
  );
  const winner = usable[Math.floor(firstHourOf(diary.today) / (7 * 24)) % usable.length];
  if (!winner) return [];

  const date = shortDate(new Date(winner.at * HOUR).toISOString().slice(0, 10));
  const { title } = describePost(winner.text, undefined);
  return [
    {
      kind: 'winner',
      title: 'Bring back a winner',
      evidence: `“${title}” got ${countOf(winner.interactions, 'interaction')} on ${NETWORK_NAMES[winner.network].short} (${date}), about ${winner.ratio.toFixed(1)} times that account's usual. Say it in new words.`,
      general: false,
      postId: winner.postId,
      action: { label: 'Rewrite it', href: compose({ text: winner.text }) },
    },
  ];
}
