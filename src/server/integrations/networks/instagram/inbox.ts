import { z } from 'zod';
import type { Account } from '../account.ts';
import { NoInboxAccess, type Entry, type Inbox } from '../inbox.ts';
import { browsable } from '../meta/auth.ts';
import { graphTime, pageOf, succeeded, withId, type MetaApp } from '../meta/graph.ts';
import { inboxGraph } from '../meta/inbox-graph.ts';
import { metaInbox, type Comments } from '../meta/inbox.ts';
import { metaMessages } from '../meta/messages.ts';
import { readComments, RECENT_POSTS, type CommentedPost, type CommentPage } from '../meta/read-comments.ts';
import type { Scopes } from '../meta/scopes.ts';
import { hasRemedy } from '../outcome.ts';
import { withEitherToken } from './containers.ts';

export const DIRECT_SCOPES: Scopes = [
  'instagram_manage_messages',
  'pages_manage_metadata',
  'pages_messaging',
];
export const LIKE_SCOPE = 'instagram_manage_engagement';

const MEDIA_FIELDS = 'id,caption,permalink,media_type,media_url,thumbnail_url,comments_count';
const FIELDS = 'id,text,timestamp,username,from,hidden';

const media = z.object({
  id: z.string(),
  caption: z.string().optional(),
  permalink: z.string().optional(),
  media_type: z.string().optional(),
  media_url: z.string().optional(),
  thumbnail_url: z.string().optional(),
  comments_count: z.number().default(0),
});
const authored = z.object({ from: z.object({ id: z.string(), username: z.string().optional() }).optional() });
const comment = authored.extend({
  id: z.string(),
  text: z.string().default(''),
  timestamp: graphTime,
  username: z.string().optional(),
  hidden: z.boolean().optional(),
});
type Comment = z.infer<typeof comment>;
const thread = comment.extend({ replies: pageOf(comment).optional() });

export function instagramInbox(app: MetaApp): Inbox {
  const messaging = inboxGraph(app, 'Instagram', 'read and answer its messages', DIRECT_SCOPES);
  return metaInbox(app, 'Instagram', instagramComments(app), metaMessages(messaging, 'instagram'));
}

function instagramComments(app: MetaApp): Comments {
  const graph = inboxGraph(app, 'Instagram', 'read and answer its comments', ['instagram_manage_comments']);
  const liking = inboxGraph(app, 'Instagram', 'like comments', [LIKE_SCOPE]);

  const list = <Item>(account: Account, path: string, query: Record<string, string>, item: z.ZodType<Item>) =>
    withEitherToken(account, (token) => graph.page(token, path, query, item));
  const listReplies = (account: Account, threadId: string) =>
    withEitherToken(account, (token) => graph.list(token, `${threadId}/replies`, FIELDS, comment));

  async function readPage(account: Account, { post }: CommentedPost, after?: string): Promise<CommentPage> {
    const query = { fields: `${FIELDS},replies.limit(50){${FIELDS}}`, limit: '50', ...(after && { after }) };
    const page = await list(account, `${post.remoteId}/comments`, query, thread);
    const entries = page.items.flatMap((top) =>
      [...(top.replies?.items ?? []), top].map((one) => ({
        ...entryOf(account, one, top),
        post,
        url: post.url,
      })),
    );
    return { entries, after: page.after, partial: page.items.some(({ replies }) => replies?.after) };
  }

  return {
    async read(account, cursor, now) {
      const query = { fields: MEDIA_FIELDS, limit: String(RECENT_POSTS) };
      const { items } = await list(account, `${account.id}/media`, query, media);
      const posts = items.map((one) => commentedPost(app, one));
      return readComments(posts, (post, after) => readPage(account, post, after), cursor, now);
    },

    async reply({ credentials }, { threadId }, message) {
      return (await graph.post(credentials.accessToken, `${threadId}/replies`, { message }, withId)).id;
    },

    async listReplies(account, { threadId }) {
      return (await listReplies(account, threadId)).map((one) => entryOf(account, one, { id: threadId }));
    },

    async lookUp(account, { remoteId }) {
      const { from } = await withEitherToken(account, (token) =>
        graph.get(token, remoteId, { fields: 'from' }, authored),
      );
      return { authorId: from?.id };
    },

    async like({ id, credentials }, { remoteId }, liked) {
      const [token, path, fields] = [
        credentials.extra?.userToken ?? '',
        `${id}/likes`,
        { comment_id: remoteId },
      ];
      try {
        await (liked ? liking.post(token, path, fields, succeeded) : liking.remove(token, path, fields));
      } catch (error) {
        // Liking takes the person's token, which runs out after 60 days. The Page's goes on publishing.
        if (!hasRemedy(error, 'reconnect')) throw error;
        throw new NoInboxAccess(
          'Reconnect this Instagram account to like comments. Meta asks for that every 60 days.',
        );
      }
    },

    async hide({ credentials }, { remoteId }, hidden) {
      await graph.post(credentials.accessToken, remoteId, { hide: String(hidden) }, succeeded);
    },
  };
}

function commentedPost(app: MetaApp, one: z.infer<typeof media>): CommentedPost {
  const pictureUrl = one.media_type === 'VIDEO' ? one.thumbnail_url : one.media_url;
  return {
    objectId: one.id,
    count: one.comments_count,
    post: {
      remoteId: one.id,
      text: one.caption,
      url: browsable(app, 'instagram', one.permalink),
      pictureUrl,
    },
  };
}

function entryOf(account: Account, one: Comment, top: Pick<Comment, 'id'>): Entry {
  const name = one.from?.username ?? one.username ?? null;
  return {
    kind: 'comment',
    remoteId: one.id,
    threadId: top.id,
    own: one.from ? one.from.id === account.id : name !== null && name === account.handle,
    author: { id: one.from?.id ?? null, name },
    text: one.text,
    writtenAt: one.timestamp,
    hidden: one.hidden,
  };
}
