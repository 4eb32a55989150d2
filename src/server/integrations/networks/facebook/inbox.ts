import { z } from 'zod';
import type { Account } from '../account.ts';
import type { Entry, Inbox } from '../inbox.ts';
import { attachmentOf } from '../meta/attachments.ts';
import { browsable } from '../meta/auth.ts';
import { graphTime, succeeded, withId, type MetaApp } from '../meta/graph.ts';
import { inboxGraph } from '../meta/inbox-graph.ts';
import { metaInbox, type Comments } from '../meta/inbox.ts';
import { metaMessages } from '../meta/messages.ts';
import { readComments, type CommentedPost } from '../meta/read-comments.ts';
import type { Scopes } from '../meta/scopes.ts';
import { ownPart } from './ids.ts';
import { listRecentPosts } from './recent-posts.ts';

export const MESSENGER_SCOPES: Scopes = ['pages_messaging', 'pages_manage_metadata'];

const NEWEST_FIRST = {
  fields:
    'id,message,created_time,from,parent{id},attachment{type},permalink_url,is_hidden,user_likes,' +
    'can_comment,can_hide,can_like,can_reply_privately',
  order: 'reverse_chronological',
  limit: '100',
};

const flag = z.boolean().optional();
const authored = z.object({
  from: z.object({ id: z.string(), name: z.string().optional() }).optional(),
  can_reply_privately: flag,
});
const comment = authored.extend({
  id: z.string(),
  message: z.string().default(''),
  created_time: graphTime,
  parent: withId.optional(),
  attachment: z.object({ type: z.string().default('') }).optional(),
  permalink_url: z.string().optional(),
  is_hidden: flag,
  user_likes: flag,
  can_comment: flag,
  can_hide: flag,
  can_like: flag,
});

export function facebookInbox(app: MetaApp): Inbox {
  const messaging = inboxGraph(app, 'Facebook', 'read and answer its messages', MESSENGER_SCOPES);
  return metaInbox(app, 'Facebook', facebookComments(app), metaMessages(messaging, 'messenger'));
}

function facebookComments(app: MetaApp): Comments {
  const reading = inboxGraph(app, 'Facebook', 'read its comments', ['pages_read_user_content']);
  const acting = inboxGraph(app, 'Facebook', 'answer, like and hide comments', ['pages_manage_engagement']);

  return {
    async read(account, cursor, now) {
      async function readPage({ objectId, post }: CommentedPost, after: string | undefined) {
        const query = { ...NEWEST_FIRST, filter: 'stream', ...(after && { after }) };
        const page = await reading.page(
          account.credentials.accessToken,
          `${objectId}/comments`,
          query,
          comment,
        );
        return {
          entries: page.items.map((one) => ({ ...entryOf(app, account, one), post })),
          after: page.after,
        };
      }
      return readComments(await listRecentPosts(app, reading, account), readPage, cursor, now);
    },

    async reply({ credentials }, { threadId }, message) {
      const { id } = await acting.post(credentials.accessToken, `${threadId}/comments`, { message }, withId);
      // It will be listed with its thread's prefix, which on a reel is not the one given here.
      return threadId.slice(0, -ownPart(threadId).length) + ownPart(id);
    },

    async listReplies(account, { threadId }) {
      const token = account.credentials.accessToken;
      const { items } = await reading.page(token, `${threadId}/comments`, NEWEST_FIRST, comment);
      return items.map((one) => entryOf(app, account, one));
    },

    async lookUp({ credentials }, { remoteId }) {
      const query = { fields: 'from,can_reply_privately' };
      const found = await reading.get(credentials.accessToken, remoteId, query, authored);
      return { authorId: found.from?.id, answeredPrivately: found.can_reply_privately === false };
    },

    async like({ credentials: { accessToken } }, { remoteId }, liked) {
      const path = `${remoteId}/likes`;
      await (liked ? acting.post(accessToken, path, {}, succeeded) : acting.remove(accessToken, path));
    },

    async hide({ credentials }, { remoteId }, hidden) {
      await acting.post(credentials.accessToken, remoteId, { is_hidden: String(hidden) }, succeeded);
    },
  };
}

function entryOf(app: MetaApp, account: Account, one: z.infer<typeof comment>): Entry {
  const allowed = {
    // A reply takes no replies of its own, but its thread does.
    reply: one.parent ? true : one.can_comment,
    privateReply: one.can_reply_privately,
    like: one.can_like,
    hide: one.is_hidden || one.can_hide,
  };
  return {
    kind: 'comment',
    remoteId: one.id,
    threadId: one.parent?.id ?? one.id,
    own: one.from?.id === account.id,
    author: { id: one.from?.id ?? null, name: one.from?.name ?? null },
    text: one.message,
    attachment: one.attachment && attachmentOf(one.attachment.type),
    writtenAt: one.created_time,
    url: browsable(app, 'www', one.permalink_url),
    hidden: one.is_hidden,
    liked: one.user_likes,
    refuses: (['reply', 'privateReply', 'like', 'hide'] as const).filter((act) => allowed[act] === false),
  };
}
