import { and, eq, gt, ne, notInArray, or, sql } from 'drizzle-orm';
import type { SimilarPost } from '../../../contract/composer.ts';
import type { Received } from '../../../contract/index.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Outlet } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { withoutTags } from '../../../domain/posts/link-tags.ts';
import { COMPARED_LENGTH, repeatDetector } from '../../../domain/text/similarity.ts';
import { firstCharacters, withoutHashtags, wordsOf } from '../../../domain/text/words.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import { deliveries, deliveryText, posts } from '../posts/tables.ts';
import type { Services } from '../services.ts';

const LOOK_BACK = 30 * DAY;
const MOST_COMPARED = 500;
const SHOWN_LENGTH = 200;

export async function findSimilar(
  services: Services,
  workspaceId: string,
  { texts, except }: Received<'POST /api/posts/similar', 'body'>,
): Promise<SimilarPost[]> {
  // Pictures without words would otherwise all repeat each other.
  const worded = texts
    .map((one, index) => ({ ...one, index }))
    .filter(({ text }) => wordsOf(withoutHashtags(text)).length > 0);
  const found: SimilarPost[] = [];
  for (const [network, own] of groupBy(worded, (one) => one.network)) {
    const { isRepeat } = repeatDetector(own.map(({ text }) => withoutTags(text)));
    const nearby = await nearestInTime(services, workspaceId, network, except);
    const twin = nearby
      .flatMap((post) => {
        // A network that refuses a repeat does so for every part of a thread, and for a comment.
        const { thread = [], firstComment } = RULES[network].allowsRepeats ? {} : post.options;
        return [post.text, ...thread, ...(firstComment ? [firstComment] : [])].map((text) => ({
          ...post,
          text,
        }));
      })
      .slice(0, 2 * MOST_COMPARED)
      .find(({ text }) => isRepeat(withoutTags(text.slice(0, COMPARED_LENGTH))));
    if (!twin) continue;
    const repeated = repeatDetector([withoutTags(twin.text.slice(0, COMPARED_LENGTH))]);
    const index = own.find(({ text }) => repeated.isRepeat(withoutTags(text)))?.index ?? 0;
    const text = firstCharacters(withoutTags(twin.text), SHOWN_LENGTH);
    found.push({
      id: twin.id,
      network,
      index,
      text,
      state: twin.state,
      scheduledTime: twin.at.toISOString(),
    });
  }
  return found;
}

function nearestInTime({ db, clock }: Services, workspaceId: string, network: Outlet, except?: string) {
  const now = clock();
  return db
    .select({
      id: posts.id,
      text: sql<string>`left(${deliveryText}, ${COMPARED_LENGTH})`,
      options: deliveries.options,
      state: deliveries.state,
      at: deliveries.scheduledAt,
    })
    .from(posts)
    .innerJoin(deliveries, eq(deliveries.postId, posts.id))
    .where(
      and(
        eq(posts.workspaceId, workspaceId),
        gt(posts.scheduledAt, after(now, -LOOK_BACK)),
        eq(deliveries.network, network),
        or(
          notInArray(deliveries.state, ['cancelled', 'failed', 'deleted']),
          sql`${deliveries.parts} <> '[]'`,
        ),
        except ? ne(posts.id, except) : undefined,
      ),
    )
    .orderBy(sql`abs(extract(epoch from ${deliveries.scheduledAt} - ${now.toISOString()}::timestamptz))`)
    .limit(MOST_COMPARED);
}
