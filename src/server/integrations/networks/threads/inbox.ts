import type { Account } from '../account.ts';
import { NoInboxAccess, type Inbox, type InboxChange, type OutgoingReply } from '../inbox.ts';
import { succeeded } from '../meta/graph.ts';
import { hasRemedy, unlessRefused } from '../outcome.ts';
import { hasSettled } from '../same-post.ts';
import { allowEverything, threadsApi, type ThreadsApp } from './api.ts';
import { isSpoilt, isWaiting, readContainer } from './containers.ts';
import { postsLike } from './own-posts.ts';
import { readMentions } from './read-mentions.ts';
import { readReplies } from './read-replies.ts';
import { createReply, publishReply } from './replies.ts';

export function threadsInbox(app: ThreadsApp): Inbox {
  const apiOf = (account: Account, purpose = 'read and answer its replies') =>
    threadsApi(app, account, () => new NoInboxAccess(allowEverything(purpose)));

  async function draftStatus(account: Account, { draftId }: OutgoingReply) {
    if (!draftId) return undefined;
    return (await readContainer(apiOf(account), draftId).catch(unlessRefused))?.status;
  }

  async function draftReply(account: Account, reply: OutgoingReply): Promise<string> {
    const status = await draftStatus(account, reply);
    if (reply.draftId && status && !isSpoilt(status)) return reply.draftId;
    return createReply(apiOf(account), reply.to.remoteId, reply.text);
  }

  return {
    draftReply,

    async read(account, cursor, now) {
      const replies = await readReplies(app, apiOf(account), cursor.replies, now);
      const api = apiOf(account, 'read its mentions');
      try {
        const mentions = await readMentions(app, api, account, cursor.mentions, now);
        return {
          ...replies,
          changes: [...replies.changes, ...notAmong(replies.changes, mentions.changes)],
          cursor: { replies: replies.cursor, mentions: mentions.cursor },
        };
      } catch (error) {
        if (!(error instanceof NoInboxAccess || hasRemedy(error, 'rejected', 'unknown'))) throw error;
        const needsConsent = error instanceof NoInboxAccess;
        const lacks = needsConsent ? error.message : `Mentions could not be read. ${error.message}`;
        return { ...replies, cursor: { ...cursor, replies: replies.cursor }, lacks, needsConsent };
      }
    },

    async reply(account, reply) {
      const draftId = reply.draftId ?? (await draftReply(account, reply));
      return { remoteId: await publishReply(apiOf(account), draftId) };
    },

    async findReply(account, reply, calledAt, now) {
      const status = await draftStatus(account, reply);
      // The next attempt keeps this container, and so still notices if the call takes effect late.
      if (isWaiting(status)) return { remoteIds: [], safeToRepeat: hasSettled(calledAt, now) };
      if (isSpoilt(status)) return { remoteIds: [], safeToRepeat: true };
      const alike = await postsLike(
        apiOf(account),
        { text: reply.text, parentId: reply.to.remoteId },
        calledAt,
      );
      // Repeating a published container only records it as sent.
      const isUnlisted = status === 'PUBLISHED' && alike.length === 0 && hasSettled(calledAt, now);
      return { remoteIds: alike.map(({ id }) => id), safeToRepeat: isUnlisted };
    },

    async hide(account, { remoteId }, hidden) {
      const api = apiOf(account, 'hide replies');
      await api.call('POST', `${remoteId}/manage_reply`, { hide: String(hidden) }, succeeded);
    },
  };
}

/** A reply that names the account is listed as a mention too, where less is said of it. */
function notAmong(replies: InboxChange[], mentions: InboxChange[]): InboxChange[] {
  const known = new Set(
    replies.flatMap((change) => (change.type === 'written' ? change.entry.remoteId : [])),
  );
  return mentions.filter((change) => change.type !== 'written' || !known.has(change.entry.remoteId));
}
