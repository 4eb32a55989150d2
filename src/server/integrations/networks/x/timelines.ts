import { z } from 'zod';
import type { Account } from '../account.ts';
import { callX, type XApp } from './api.ts';
import { storedPost, xTime } from './stored-post.ts';

// Every post and author is billed, so a reading is kept small enough for the cost cap to stop the next.
const PAGE_SIZE = '20';
const FIELDS =
  'created_at,author_id,conversation_id,in_reply_to_user_id,referenced_tweets,entities,attachments';

const ids = z.array(z.string()).optional();
const datedPost = storedPost.extend({
  created_at: z.coerce.date(),
  author_id: z.string().optional(),
  in_reply_to_user_id: z.string().optional(),
  edit_history_tweet_ids: ids,
  edit_history_post_ids: ids,
});
export type DatedPost = z.infer<typeof datedPost>;

const user = z.object({ id: z.string(), username: z.string() });
const media = z.object({
  media_key: z.string(),
  url: z.string().optional(),
  preview_image_url: z.string().optional(),
});
const answer = z.object({
  data: z.array(datedPost).default([]),
  includes: z.object({ users: z.array(user).default([]), media: z.array(media).default([]) }).prefault({}),
  errors: z.array(z.object({ type: z.string().default(''), resource_id: z.string().optional() })).default([]),
  meta: z.object({ next_token: z.string().optional() }).default({}),
});
export type Posts = z.infer<typeof answer>;

export const NO_POSTS: Posts = answer.parse({});

/** How far a timeline has been read. */
export const timelinePosition = z.object({
  /** Where to begin until there is a `sinceId`. */
  startTime: z.number(),
  sinceId: z.string().optional(),
  /** The oldest post of a long list so far, and what `sinceId` becomes at its end. */
  backlog: z.object({ untilId: z.string(), sinceId: z.string() }).optional(),
});
type Position = z.infer<typeof timelinePosition>;

/** The next page of what is new. No post is fetched twice, because X would charge for it again the next day. */
export async function readTimeline(
  app: XApp,
  account: Account,
  timeline: 'mentions' | 'tweets',
  { startTime, sinceId, backlog }: Position,
  now: Date,
): Promise<Posts & { position: Position }> {
  const page = await getPosts(app, account, `/2/users/${account.id}/${timeline}`, now, {
    max_results: PAGE_SIZE,
    ...(sinceId ? { since_id: sinceId } : { start_time: xTime(new Date(startTime)) }),
    ...(backlog && { until_id: backlog.untilId }),
    ...(timeline === 'mentions' ? { expansions: 'author_id' } : { exclude: 'retweets' }),
  });
  const newest = backlog?.sinceId ?? page.data[0]?.id ?? sinceId;
  const untilId = page.meta.next_token && page.data.at(-1)?.id;
  const position =
    untilId && newest
      ? { startTime, sinceId, backlog: { untilId, sinceId: newest } }
      : { startTime, sinceId: newest };
  return { ...page, position };
}

/** Up to 100 posts, with their pictures. Those that are gone are named in `errors`. */
export async function lookUpPosts(app: XApp, account: Account, postIds: string[], now: Date): Promise<Posts> {
  if (postIds.length === 0) return NO_POSTS;
  return getPosts(app, account, '/2/tweets', now, {
    ids: postIds.join(','),
    expansions: 'attachments.media_keys',
    'media.fields': 'url,preview_image_url',
  });
}

export function isGone(id: string, { errors }: Posts): boolean {
  return errors.some((error) => error.resource_id === id && error.type.endsWith('resource-not-found'));
}

function getPosts(
  app: XApp,
  { credentials }: Account,
  path: string,
  now: Date,
  query: Record<string, string>,
) {
  const search = new URLSearchParams({ ...query, 'tweet.fields': FIELDS }).toString();
  return callX(app, { token: credentials.accessToken, path: `${path}?${search}`, now }, answer);
}
