import { idsLike } from '../inbox-entries.ts';
import { NoInboxAccess, type Inbox } from '../inbox.ts';
import type { LinkedIn } from './api.ts';
import { addComment, entryOf, listComments } from './comments.ts';
import { isForbidden } from './errors.ts';
import { readComments } from './read-comments.ts';

const REPLY_PAGES = 3;

/** Only Pages get here: see the rules' `onlyAccounts`. */
export function linkedinInbox(linkedin: LinkedIn): Inbox {
  return {
    // Each is one of the 100 calls a day that a new app has for a person, and that posts need too.
    actionsPerDay: 20,

    read: (account, cursor, now) => readComments({ linkedin, account, now }, cursor).catch(asNoAccess),

    async reply(account, { to, text }, now) {
      // Threads are one level deep, so an answer to a reply goes under the top comment.
      const reply = { postId: to.postId ?? '', threadId: to.threadId, text };
      return { remoteId: await addComment({ linkedin, account, now }, reply).catch(asNoAccess) };
    },

    async findReply(account, reply, calledAt, now) {
      const [caller, { threadId }] = [{ linkedin, account, now }, reply.to];
      const { comments } = await listComments(caller, threadId, REPLY_PAGES).catch(asNoAccess);
      const entries = comments.map((comment) => entryOf(caller, comment, threadId));
      return { remoteIds: idsLike(entries, reply, calledAt), safeToRepeat: false };
    },
  };
}

function asNoAccess(error: unknown): never {
  if (!isForbidden(error)) throw error;
  throw new NoInboxAccess(
    "LinkedIn does not let this connection use the Page's comments. Reconnect it as one of the Page's administrators.",
  );
}
