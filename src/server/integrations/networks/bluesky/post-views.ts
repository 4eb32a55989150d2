import { z } from 'zod';
import { callBluesky, type Session } from './api.ts';
import { postRecord, reference } from './records.ts';

export const POSTS_PER_CALL = 25;

const count = z.number().nullable().catch(null);
const postView = reference.extend({
  record: postRecord,
  embed: z
    .object({
      images: z.array(z.object({ thumb: z.string() })).optional(),
      items: z.array(z.object({ thumbnail: z.string().optional() })).optional(),
      thumbnail: z.string().optional(),
    })
    .optional()
    .catch(undefined),
  likeCount: count,
  replyCount: count,
  repostCount: count,
  quoteCount: count,
});
export type PostView = z.infer<typeof postView>;

/** Up to 25 posts as everybody sees them. One that is gone is left out, and a new one may be. */
export async function viewPosts(session: Session, uris: string[]): Promise<PostView[]> {
  if (uris.length === 0) return [];
  const listed = z.object({ posts: z.array(postView.optional().catch(undefined)) });
  const { posts } = await callBluesky(session, 'app.bsky.feed.getPosts', { query: { uris } }, listed);
  return posts.flatMap((post) => post ?? []);
}
