import { z } from 'zod';
import { groupBy } from '../../../../domain/group-by.ts';
import { after, HOUR } from '../../../../domain/time/durations.ts';
import type { LivePosts } from '../live-posts.ts';
import { hasRemedy, NetworkError } from '../outcome.ts';
import { botOf, callBot, type TelegramHosts } from './api.ts';
import { fieldsOf } from './messages.ts';

const DELETABLE_FOR = 48 * HOUR;
const TOO_OLD = 'Telegram lets a bot delete a post only for 48 hours. Delete it in the Telegram app.';

const says = (error: unknown, words: RegExp) => hasRemedy(error, 'rejected') && words.test(error.message);

export function telegramLivePosts(hosts: TelegramHosts): LivePosts {
  return {
    async remove(account, { partIds, publishedAt }, now) {
      if (now >= after(publishedAt, DELETABLE_FOR)) throw new NetworkError('rejected', TOO_OLD);
      for (const [chat_id, messages] of groupBy(partIds.map(fieldsOf), (one) => one.chat_id)) {
        const message_ids = messages.map(({ message_id }) => message_id);
        await callBot(botOf(hosts, account), 'deleteMessages', { chat_id, message_ids }, z.unknown());
      }
    },

    async edit(account, { remoteId }, { text }) {
      if (text === undefined) return;
      const edit = (method: string, words: object) =>
        callBot(botOf(hosts, account), method, { ...fieldsOf(remoteId), ...words }, z.unknown()).catch(
          (error: unknown) => {
            if (!says(error, /not modified/i)) throw error;
          },
        );
      // The words under a picture are a caption, and its files may have left our gallery since.
      await edit('editMessageText', { text }).catch((error: unknown) => {
        if (!says(error, /no text in the message|text is empty/i)) throw error;
        return edit('editMessageCaption', { caption: text });
      });
    },
  };
}
