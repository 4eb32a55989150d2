import { setTimeout as delay } from 'node:timers/promises';
import { groupBy } from '../../../../domain/group-by.ts';
import { SECOND } from '../../../../domain/time/durations.ts';
import { hasRemedy, NetworkError } from '../outcome.ts';
import type { Published, Publisher, Sending } from '../publisher.ts';
import { searchStart } from '../same-post.ts';
import { countParts, nextText } from '../thread-parts.ts';
import { botOf, type Bot, type TelegramHosts } from './api.ts';
import { mayPostIn, readChat, unlessOutside } from './chats.ts';
import { digestOf, readCopies } from './copies.ts';
import { NO_RIGHTS } from './errors.ts';
import { fieldsOf, idOf, messageUrl, type Place } from './messages.ts';
import { answerTo, firstPart, send, type Call } from './send.ts';

const COPY_WAITS = [0, SECOND, 2 * SECOND, 4 * SECOND, 8 * SECOND];

export function telegramPublisher(hosts: TelegramHosts): Publisher<Call> {
  function published([first, ...others]: Place[]): Published {
    // Telegram has queued it, and will never say under which number.
    if (!first?.message_id) return { remoteId: null };
    const otherIds = others.length > 0 ? others.map(idOf) : undefined;
    return { remoteId: idOf(first), url: messageUrl(hosts, first), otherIds };
  }

  return {
    countParts,

    // Reading the files can fail, so it is done before the intent is committed.
    prepare: nextCall,

    async publish({ account, options }, { method, fields }) {
      const bot = botOf(hosts, account);
      const quiet = options.silent ? { disable_notification: true } : {};
      try {
        return published(
          await send(
            { ...bot, isPatient: true },
            { method, fields: { chat_id: account.id, ...quiet, ...fields } },
          ),
        );
      } catch (error) {
        if (!hasRemedy(error, 'reconnect') || error.code !== NO_RIGHTS) throw error;
        // Telegram has said this falsely during an outage. A failure to check must not hide that nothing was sent.
        const mayPost = await readChat(bot, account.id)
          .then((chat) => mayPostIn(bot, chat))
          .catch(() => false);
        throw mayPost ? new NetworkError('retry', 'Telegram would not let the bot post just now.') : error;
      }
    },

    // A bot cannot read its own posts. Only their copies in a discussion group show that they went out.
    async find(sending, calledAt) {
      const bot = botOf(hosts, sending.account);
      if (!(await hasCopies(bot, sending.account.id))) return { kind: 'cannot-look' };
      const copies = (await readCopies(bot, Number(sending.account.id))).filter(
        ({ at }) => at >= searchStart(calledAt).getTime(),
      );
      const files = sending.published.length === 0 ? sending.files.length : 0;
      const ours = digestOf(nextText(sending));
      const posts = [...groupBy(copies, ({ album, id }) => album ?? id).values()]
        .filter((all) => all.filter(({ isFile }) => isFile).length === files)
        .filter((all) => ours && all.some(({ digest }) => digest === ours))
        .map((all) => published(all.map(({ original }) => original)));
      return { kind: 'candidates', posts, certain: false };
    },

    async comment(account, remoteId, text) {
      const bot = botOf(hosts, account);
      const { type, linked_chat_id } = await readChat(bot, fieldsOf(remoteId).chat_id);
      if (type === 'channel' && !linked_chat_id)
        throw new NetworkError(
          'rejected',
          'This Telegram channel has no discussion group, so it has no comments.',
        );
      await send(bot, answerTo(type === 'channel' ? await awaitCopy(bot, remoteId) : remoteId, text));
    },
  };
}

async function nextCall(sending: Sending): Promise<Call> {
  if (sending.published.length === 0) return firstPart(sending);
  const parent = sending.published.at(-1)?.remoteId;
  // Without the number of the part before, it simply follows it in the chat.
  return parent
    ? answerTo(parent, nextText(sending))
    : { method: 'sendMessage', fields: { text: nextText(sending) } };
}

async function hasCopies(bot: Bot, chatId: string): Promise<boolean> {
  const { type, linked_chat_id: group } = await readChat(bot, chatId);
  if (type !== 'channel' || !group) return false;
  return (await readChat(bot, group).catch(unlessOutside)) !== undefined;
}

/** A channel's comments answer the copy of its post, which comes a moment later. */
async function awaitCopy(bot: Bot, remoteId: string): Promise<string> {
  for (const wait of COPY_WAITS) {
    await delay(wait);
    const copies = await readCopies(bot, fieldsOf(remoteId).chat_id).catch(() => []);
    const found = copies.find(({ original }) => idOf(original) === remoteId);
    if (found) return found.id;
  }
  throw new NetworkError(
    'rejected',
    "Telegram did not show the bot this post in the channel's discussion group. Either the bot is not an administrator there, or the group is very busy.",
  );
}
