import { z } from 'zod';
import type { Account } from '../account.ts';
import { idsLike } from '../inbox-entries.ts';
import { NoInboxAccess, type Addressee, type Entry, type Inbox, type Reading } from '../inbox.ts';
import { hasRemedy } from '../outcome.ts';
import { succeeded, type MetaApp } from './graph.ts';
import { inboxGraph, pageIdOf } from './inbox-graph.ts';
import type { Messages } from './messages.ts';

const COMMENT_FIELDS = 'feed,mention';
const MESSAGE_FIELDS = 'messages,message_echoes';

const subscription = z.object({ id: z.string().optional() });

/** What differs between Facebook's comments and Instagram's. */
export interface Comments extends Pick<Inbox, 'like' | 'hide'> {
  read: (account: Account, cursor: unknown, now: Date) => Promise<Reading>;
  reply: (account: Account, to: Addressee, text: string) => Promise<string>;
  /** The replies in a comment's thread. */
  listReplies: (account: Account, to: Addressee) => Promise<Entry[]>;
  /** Who wrote a comment, and whether it is known to have had its private reply. */
  lookUp: (account: Account, to: Addressee) => Promise<{ authorId?: string; answeredPrivately?: boolean }>;
}

/** The inbox of a Page or an Instagram account. */
export function metaInbox(app: MetaApp, name: string, comments: Comments, messages: Messages): Inbox {
  return {
    like: comments.like,
    hide: comments.hide,
    subscribe: (account) => subscribePage(app, name, account),

    async read(account, cursor, now) {
      const parts = [
        await comments.read(account, cursor.comments, now).catch(unread),
        await messages.read(account, cursor.messages, now).catch(unread),
      ];
      const [ofComments, ofMessages] = parts.map((part) => (part instanceof Error ? undefined : part));
      const [problem] = parts.filter((part) => part instanceof Error);
      if (problem && !ofComments && !ofMessages) throw problem;
      return {
        changes: [...(ofComments?.changes ?? []), ...(ofMessages?.changes ?? [])],
        cursor: {
          comments: ofComments?.cursor ?? cursor.comments,
          messages: ofMessages?.cursor ?? cursor.messages,
        },
        more: Boolean(ofComments?.more || ofMessages?.more),
        lacks: problem ? whatIsLacking(ofComments ? 'Messages' : 'Comments', problem) : ofComments?.lacks,
        needsConsent: problem instanceof NoInboxAccess,
      };
    },

    async reply(account, reply) {
      const sending = reply.private
        ? messages.send(account, reply)
        : comments.reply(account, reply.to, reply.text);
      return { remoteId: await sending };
    },

    async findReply(account, reply, calledAt) {
      const { to } = reply;
      if (!reply.private) {
        const replies = await comments.listReplies(account, to);
        return { remoteIds: idsLike(replies, reply, calledAt), safeToRepeat: false };
      }
      if (to.kind === 'message')
        return { remoteIds: await messages.find(account, to.threadId, reply, calledAt), safeToRepeat: false };

      const { authorId, answeredPrivately } = await comments.lookUp(account, to);
      const remoteIds = authorId ? await messages.find(account, authorId, reply, calledAt) : [];
      // Meta takes only one private reply to a comment, so a second call cannot double it.
      return { remoteIds, safeToRepeat: remoteIds.length === 0 && !answeredPrivately };
    },
  };
}

/** Comments are still read when messages cannot be, and the other way round. A dead token or a throttle stops both. */
function unread(error: unknown): Error {
  if (error instanceof NoInboxAccess || hasRemedy(error, 'rejected', 'unknown')) return error;
  throw error;
}

function whatIsLacking(part: string, problem: Error): string {
  return problem instanceof NoInboxAccess ? problem.message : `${part} could not be read. ${problem.message}`;
}

/** Instagram's webhooks hang on the Page's subscription too, so both networks ask for the same fields. */
async function subscribePage(app: MetaApp, name: string, account: Account): Promise<void> {
  const graph = inboxGraph(app, name, 'hear of new comments at once', ['pages_manage_metadata']);
  const token = account.credentials.accessToken;
  const path = `${await pageIdOf(graph, account)}/subscribed_apps`;
  try {
    await graph.post(token, path, { subscribed_fields: `${COMMENT_FIELDS},${MESSAGE_FIELDS}` }, succeeded);
  } catch (error) {
    if (!hasRemedy(error, 'rejected')) throw error;
    // This token may not have messages. A new list would replace the fuller one of another connection to the Page.
    const { items } = await graph.page(token, path, {}, subscription);
    if (!items.some(({ id }) => id === app.clientId))
      await graph.post(token, path, { subscribed_fields: COMMENT_FIELDS }, succeeded);
  }
}
