import { z } from 'zod';
import { SECOND } from '../../../../domain/time/durations.ts';
import { graphTime, withId } from '../meta/graph.ts';
import { sameText, searchStart } from '../same-post.ts';
import type { ThreadsApi } from './api.ts';

export const POST_FIELDS = 'id,text,timestamp,permalink';

/** A post or a reply, as Threads lists it. */
export const listedPost = withId.extend({
  text: z.string().default(''),
  timestamp: graphTime,
  permalink: z.string().optional(),
  replied_to: withId.optional(),
});

export const unixTime = (time: Date) => String(Math.floor(time.getTime() / SECOND));

/** Threads may show a post's topic without its # sign. */
export const sameWords = (a: string, b: string) => sameText(a.replaceAll('#', ''), b.replaceAll('#', ''));

/** The account's posts since the call that have this text and answer this parent, oldest first. */
export async function postsLike(
  api: ThreadsApi,
  { text, parentId }: { text: string; parentId: string | undefined },
  calledAt: Date,
) {
  const start = searchStart(calledAt);
  const [path, fields] = parentId ? ['me/replies', `${POST_FIELDS},replied_to`] : ['me/threads', POST_FIELDS];
  const isOlder = ({ timestamp }: { timestamp: Date }) => timestamp < start;
  const recent = await api.list(path, { fields, since: unixTime(start) }, listedPost, isOlder);
  return recent
    .filter((post) => !isOlder(post) && post.replied_to?.id === parentId && sameWords(post.text, text))
    .toReversed();
}
