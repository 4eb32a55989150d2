import { z } from 'zod';
import type { Account } from '../account.ts';
import { browsable } from '../meta/auth.ts';
import type { Graph, MetaApp } from '../meta/graph.ts';
import { RECENT_POSTS, type CommentedPost } from '../meta/read-comments.ts';
import { unlessRefused } from '../outcome.ts';
import { videoPostId } from './ids.ts';

// Without the filter, replies are not counted.
const COUNT = 'comments.filter(stream).limit(0).summary(total_count)';

const listed = z.object({
  id: z.string(),
  permalink_url: z.string().optional(),
  comments: z.object({ summary: z.object({ total_count: z.number() }).optional() }).optional(),
});
const feedPost = listed.extend({ message: z.string().optional(), full_picture: z.string().optional() });
const reel = listed.extend({ post_id: z.string().optional(), description: z.string().optional() });

/** The Page's latest posts and reels, wherever they were made. */
export async function listRecentPosts(
  app: MetaApp,
  graph: Graph,
  account: Account,
): Promise<CommentedPost[]> {
  async function list<Item>(edge: string, fields: string, item: z.ZodType<Item>) {
    const query = { fields: `id,permalink_url,${fields},${COUNT}`, limit: String(RECENT_POSTS) };
    return (await graph.page(account.credentials.accessToken, `${account.id}/${edge}`, query, item)).items;
  }
  const commented = (one: z.infer<typeof listed>, post: CommentedPost['post']): CommentedPost => ({
    objectId: one.id,
    count: one.comments?.summary?.total_count ?? 0,
    post: { ...post, url: browsable(app, 'www', one.permalink_url) },
  });

  const posts = (await list('published_posts', 'message,full_picture', feedPost)).map((one) =>
    commented(one, { remoteId: one.id, text: one.message, pictureUrl: one.full_picture }),
  );
  const reels = ((await list('video_reels', 'post_id,description', reel).catch(unlessRefused)) ?? []).map(
    (one) =>
      commented(one, { remoteId: videoPostId(account.id, one.id, one.post_id), text: one.description }),
  );
  const ids = new Set(posts.map(({ post }) => post.remoteId));
  return [...posts, ...reels.filter(({ post }) => !ids.has(post.remoteId))];
}
