import { z } from 'zod';
import type { Account } from '../account.ts';
import type { Auth } from '../auth.ts';
import { hasRemedy, NetworkError, rejection } from '../outcome.ts';
import { botIdOf, botOf, callBot, type Bot, type TelegramHosts } from './api.ts';
import { mayPostIn, readChat, unlessOutside, type FullChat } from './chats.ts';
import { FEED_TAKEN } from './errors.ts';
import { readUpdates } from './updates.ts';

const MOST_CHATS = 20;

export function telegramAuth(hosts: TelegramHosts): Auth {
  return {
    async connect({ answer: { token: pasted = '', chat: typed = '' } }) {
      // People paste BotFather's whole message.
      const [token] = /\d{5,}:[\w-]{30,}/.exec(pasted) ?? [];
      if (!token)
        throw rejection(
          'That is not a bot token. Copy all of it from BotFather: digits, a colon, and a long run of letters.',
        );
      const bot = { hosts, token };
      const name = await nameOf(bot);
      const wanted = readChatName(typed);
      const chats = wanted ? [await namedChat(bot, name, wanted)] : await findChats(bot, name);
      return chats.map(({ id, title = '', username = null }): Account => ({
        id: String(id),
        name: title,
        handle: username,
        grantor: `telegram:${botIdOf(bot)}`,
        credentials: { accessToken: token },
      }));
    },

    async check(account) {
      const bot = botOf(hosts, account);
      if (!(await mayPostIn(bot, await readChat(bot, account.id))))
        throw new NetworkError('reconnect', 'The bot is not allowed to post in this Telegram chat.');
    },

    // Only its owner can end a bot's token, at BotFather.
    revoke: () => Promise.resolve(),
  };
}

async function nameOf(bot: Bot): Promise<string> {
  try {
    return `@${(await callBot(bot, 'getMe', {}, z.object({ username: z.string() }))).username}`;
  } catch (error) {
    if (!hasRemedy(error, 'reconnect', 'rejected')) throw error;
    throw rejection('Telegram does not know that token. Send /token to BotFather to see the current one.');
  }
}

/** Takes a username, an id, or a link to the chat or one of its posts. An invite link names no chat. */
function readChatName(typed: string): string | undefined {
  const name = typed.trim().replace(/^(?:https?:\/\/)?(?:www\.)?(?:t|telegram)\.me\/(?:s\/)?/i, '');
  if (name === '' || /^(?:\+|joinchat\/)/.test(name)) return undefined;
  if (/^-\d+$/.test(name)) return name;
  const [, number, username] = /^(?:c\/(\d+)|@?([a-z]\w{3,31}))(?:[/?].*)?$/i.exec(name) ?? [];
  if (number) return `-100${number}`;
  if (username) return `@${username}`;
  throw rejection('Give the link of the channel or group, such as t.me/yourshop, or leave that field empty.');
}

async function namedChat(bot: Bot, botName: string, wanted: string): Promise<FullChat> {
  const chat = await readChat(bot, wanted).catch(unlessOutside);
  if (!chat || chat.type === 'private')
    throw rejection(
      `Telegram shows ${botName} no channel or group called ${wanted}. Check the link, and that the bot is in it.`,
    );
  if (await mayPostIn(bot, chat).catch(unlessOutside)) return chat;
  throw rejection(
    `${botName} may not post in ${chat.title}. Make it an administrator that can post messages, then try again.`,
  );
}

/** No call lists a bot's chats, but its recent updates name them. */
async function findChats(bot: Bot, botName: string): Promise<FullChat[]> {
  const updates = await readUpdates(bot).catch((error: unknown) => {
    if (!hasRemedy(error, 'rejected') || error.code !== FEED_TAKEN) throw error;
    throw rejection(
      `Another service is using ${botName}. Give the channel's link, or make a new bot for Chapisha.`,
    );
  });
  const seen = updates.flatMap((one) => (one.my_chat_member ?? one.channel_post ?? one.message)?.chat ?? []);
  const ids = new Set(seen.filter(({ type }) => type !== 'private').map(({ id }) => id));
  const found = new Map<number, FullChat>();
  for (const id of [...ids].slice(-MOST_CHATS)) {
    const chat = await readChat(bot, id).catch(unlessOutside);
    const holdsComments = chat?.type !== 'channel' && chat?.linked_chat_id !== undefined;
    if (chat && !holdsComments && (await mayPostIn(bot, chat).catch(unlessOutside))) found.set(chat.id, chat);
  }
  if (found.size > 0) return [...found.values()];
  throw rejection(
    `The token works, but ${botName} is in no channel or group that we can see. Add it as an administrator, or give the link. If you added it more than a day ago, post something there first.`,
  );
}
