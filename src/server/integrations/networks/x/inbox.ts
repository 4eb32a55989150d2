import { z } from 'zod';
import { NoInboxAccess, type Inbox } from '../inbox.ts';
import { hasRemedy } from '../outcome.ts';
import { callX, createPost, type XApp } from './api.ts';
import { findOnTimeline } from './find-post.ts';
import { readMentions } from './read-mentions.ts';

export function xInbox(app: XApp): Inbox {
  return {
    read: (account, cursor, now) => readMentions(app, account, cursor, now),

    async reply(account, { to, text }, now) {
      return {
        remoteId: await createPost(app, account, { text, reply: { in_reply_to_tweet_id: to.remoteId } }, now),
      };
    },

    async findReply(account, { to, text }, calledAt, now) {
      const part = { text, mediaIds: [], parentId: to.remoteId };
      const { ids, read } = await findOnTimeline(app, { account, now: () => now }, part, calledAt);
      return { remoteIds: ids, safeToRepeat: false, billed: { posts: read, users: [] } };
    },

    async hide({ credentials }, { remoteId }, hidden, now) {
      const request = { token: credentials.accessToken, path: `/2/tweets/${remoteId}/hidden`, now };
      try {
        await callX(app, { ...request, method: 'PUT', body: { hidden } }, z.object({ data: z.object({}) }));
      } catch (error) {
        // X often answers a missing scope with a bare "Forbidden".
        if (!hasRemedy(error, 'reconnect', 'rejected') || error.code !== '403') throw error;
        throw new NoInboxAccess(
          'X would not let Chapisha hide this reply. Reconnect the account to allow that, or hide it on X.',
        );
      }
    },
  };
}
