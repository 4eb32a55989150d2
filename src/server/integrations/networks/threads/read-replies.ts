import { z } from 'zod';
import type { Entry, Reading } from '../inbox.ts';
import { browsable } from '../meta/auth.ts';
import { readComments, RECENT_POSTS, type CommentedPost, type CommentPage } from '../meta/read-comments.ts';
import type { ThreadsApi, ThreadsApp } from './api.ts';
import { authored, AUTHORED_FIELDS, writingOf } from './entries.ts';
import { listedPost, POST_FIELDS } from './own-posts.ts';

const REPLY_FIELDS = `${AUTHORED_FIELDS},replied_to,is_reply_owned_by_me,hide_status`;

const ownPost = listedPost.extend({
  media_type: z.string().optional(),
  media_url: z.string().optional(),
  thumbnail_url: z.string().optional(),
});
const reply = authored.extend({
  is_reply_owned_by_me: z.boolean().default(false),
  hide_status: z.string().optional(),
});
type Reply = z.infer<typeof reply>;

/** The replies, at every depth, to the account's latest posts. */
export async function readReplies(
  app: ThreadsApp,
  api: ThreadsApi,
  cursor: unknown,
  now: Date,
): Promise<Reading> {
  const query = { fields: `${POST_FIELDS},media_type,media_url,thumbnail_url`, limit: String(RECENT_POSTS) };
  const { items } = await api.page('me/threads', query, ownPost);
  // The replies to a repost are its author's.
  const posts = items
    .filter((one) => one.media_type !== 'REPOST_FACADE')
    .map((one) => commentedPost(app, one));
  const reading = await readComments(posts, (post, after) => readPage(app, api, post, after), cursor, now);
  // Threads does not say whether it lists hidden replies, so their absence must not count as a deletion.
  const changes = reading.changes.map((change) =>
    change.type === 'listed' ? { ...change, omitsHidden: true } : change,
  );
  return { ...reading, changes };
}

function commentedPost(app: ThreadsApp, one: z.infer<typeof ownPost>): CommentedPost {
  const pictureUrl = one.media_type === 'VIDEO' ? one.thumbnail_url : one.media_url;
  return {
    objectId: one.id,
    postedAt: one.timestamp,
    post: { remoteId: one.id, text: one.text, url: browsable(app, 'www', one.permalink), pictureUrl },
  };
}

async function readPage(
  app: ThreadsApp,
  api: ThreadsApi,
  { post }: CommentedPost,
  after: string | undefined,
): Promise<CommentPage> {
  const query = { fields: REPLY_FIELDS, limit: '100', ...(after && { after }) };
  const page = await api.page(`${post.remoteId}/conversation`, query, reply);
  const byId = new Map(page.items.map((one) => [one.id, one]));
  const entries = page.items.map((one): Entry => {
    const parentId = one.replied_to?.id ?? post.remoteId;
    const isTop = parentId === post.remoteId;
    return {
      ...writingOf(app, one),
      kind: 'comment',
      threadId: threadOf(one, post.remoteId, byId),
      own: one.is_reply_owned_by_me,
      ...(one.is_reply_owned_by_me && !isTop && { answers: parentId }),
      post,
      hidden: one.hide_status === 'HIDDEN',
      refuses: isTop ? [] : ['hide'],
    };
  });
  return { entries, after: page.after };
}

/**
 * The highest reply above this one that a visitor wrote, since the later parts of our own thread are replies too.
 * Where the chain leaves the page, its next link stands in.
 */
function threadOf(one: Reply, postId: string, byId: Map<string, Reply>): string {
  let [top, parentId] = [one.id, one.replied_to?.id];
  for (let steps = 0; parentId && parentId !== postId && steps < byId.size; steps += 1) {
    const parent = byId.get(parentId);
    if (!parent?.is_reply_owned_by_me) top = parentId;
    parentId = parent?.replied_to?.id;
  }
  return top;
}
