import { NoInboxAccess, type Inbox } from '../inbox.ts';
import { hasRemedy } from '../outcome.ts';
import { botOf, type TelegramHosts } from './api.ts';
import { BAD_TOKEN, FEED_TAKEN } from './errors.ts';
import { idOf } from './messages.ts';
import { readComments } from './read-comments.ts';
import { answerTo, send } from './send.ts';

export function telegramInbox(hosts: TelegramHosts): Inbox {
  return {
    read: (account, cursor, now) =>
      readComments(botOf(hosts, account), account, cursor, now).catch((error: unknown) => {
        if (!hasRemedy(error, 'rejected') || error.code !== FEED_TAKEN) throw error;
        throw new NoInboxAccess(
          'Another service reads what this bot is told. To see comments here, connect a bot that only Chapisha uses.',
        );
      }),

    async reply(account, { to, text }) {
      try {
        const [sent] = await send(botOf(hosts, account), answerTo(to.remoteId, text));
        return { remoteId: sent?.message_id ? idOf(sent) : null };
      } catch (error) {
        if (!hasRemedy(error, 'reconnect') || error.code === BAD_TOKEN) throw error;
        throw new NoInboxAccess(
          'The bot may not write where this comment is. Make it an administrator of that group.',
        );
      }
    },

    // A bot is never shown its own messages.
    findReply: () => Promise.resolve({ remoteIds: [], safeToRepeat: false }),
  };
}
