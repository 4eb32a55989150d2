import { z } from 'zod';
import { idsLike } from '../inbox-entries.ts';
import type { Inbox } from '../inbox.ts';
import { callYouTube, type GoogleApp } from './api.ts';
import { entryOf, listReplies } from './comments.ts';
import { readComments } from './read-comments.ts';

const created = z.object({ id: z.string() });

export function youtubeInbox(app: GoogleApp): Inbox {
  return {
    // Each costs 50 of the site's 10,000 units, without which nobody's videos are published.
    actionsPerDay: 40,

    read: (account, cursor, now) => readComments(app, account, cursor, now),

    async reply({ credentials }, { to, text }, now) {
      // Threads are one level deep, so an answer to a reply goes under the top comment.
      const body = { snippet: { parentId: to.threadId, textOriginal: text } };
      const request = { credentials, resource: 'comments', query: { part: 'snippet' }, body, now };
      return { remoteId: (await callYouTube(app, request, created)).id };
    },

    async findReply(account, reply, calledAt, now) {
      const { threadId } = reply.to;
      const replies = await listReplies(app, account, threadId, now);
      const entries = replies.map((comment) => entryOf(account, comment, threadId));
      return { remoteIds: idsLike(entries, reply, calledAt), safeToRepeat: false };
    },

    async hide({ credentials }, { remoteId }, hidden, now) {
      // `rejected` would hide it too, but cannot be undone.
      const query = { id: remoteId, moderationStatus: hidden ? 'heldForReview' : 'published' };
      const resource = 'comments/setModerationStatus';
      await callYouTube(app, { credentials, resource, query, method: 'POST', now }, z.unknown());
    },
  };
}
