import type { FastifyInstance } from 'fastify';
import { accountNumbered, findAccount } from '../../core/accounts.ts';
import { answerErrorsIn } from '../../core/refusal.ts';
import { acceptEmptyJson, paramsOf } from '../../core/request.ts';
import { isRetired } from '../../core/settings.ts';
import type { World } from '../../core/world.ts';
import { serveSampleLogins } from '../../pages/consent.ts';
import { serveFeeds } from '../../pages/feed.ts';
import { PROFILES, type Account } from '../profiles.ts';
import { accountNamedBy, botOf, checkToken, issueToken, type Call } from './bots.ts';
import { deleteMessage, deleteMessages, editMessageCaption, editMessageText } from './changes.ts';
import { changeChat, chatView, isPrivate, mainChat } from './chats.ts';
import { followComments } from './comments.ts';
import { failure, TELEGRAM_ERRORS } from './errors.ts';
import { LARGEST_FILE } from './files.ts';
import { findMessage } from './messages.ts';
import { getChat, getChatMember, getChatMemberCount, getMe } from './read.ts';
import { countSend, send, SENDERS } from './send.ts';
import { announceMembership, deleteWebhook, getUpdates, getWebhookInfo, setWebhook } from './updates.ts';

const METHODS: Record<string, (call: Call) => unknown> = {
  getMe,
  getChat,
  getChatMember,
  getChatMemberCount,
  getUpdates,
  setWebhook,
  deleteWebhook,
  getWebhookInfo,
  editMessageText,
  editMessageCaption,
  deleteMessage,
  deleteMessages,
};

// An album has ten files, and each may bring a cover or a thumbnail.
const UPLOADS = { limits: { fileSize: LARGEST_FILE, files: 20 } };

export async function serveTelegram(app: FastifyInstance, world: World): Promise<void> {
  followComments(world);
  await app.register(async (api) => serveMethods(api, world), { prefix: '/telegram/api' });
  await app.register(
    async (site) => {
      serveSampleLogins(site, world, 'telegram', (account) => addBot(world, account));
      serveFeeds(site, world, 'telegram', ['/:name/:key', '/c/:chat/:key'], ({ name = '', chat, key }) => {
        const account = chat ? accountAt(world, chat) : findAccount(world, 'telegram', name);
        return account && findMessage(world, mainChat(account), Number(key))?.postId;
      });
    },
    { prefix: PROFILES.telegram.path },
  );
}

function serveMethods(api: FastifyInstance, world: World): void {
  answerErrorsIn(api, TELEGRAM_ERRORS);
  acceptEmptyJson(api);
  api.route<{ Params: { token: string; method: string } }>({
    method: ['GET', 'POST'],
    url: '/bot:token/:method',
    config: { multipartOptions: UPLOADS },
    async handler(request, reply) {
      const { token, method: name } = request.params;
      const named = <Method>(methods: Record<string, Method>) =>
        Object.entries(methods).find(
          ([known]) => known.toLowerCase() === name.toLowerCase() && !isRetired(world, known),
        )?.[1];
      const call = { world, account: accountNamedBy(token), params: paramsOf(request), reply };
      const [sender, method] = [named(SENDERS), named(METHODS)];
      if (sender) countSend(call);
      checkToken(world, call.account, token);
      if (sender) return send(call, sender);
      if (!method) throw failure(404, 'Not Found: method not found');
      return { ok: true, result: method(call) };
    },
  });
}

/** Does what the owner would: makes the bot an administrator, and gives what is to be typed into the app. */
function addBot(world: World, account: Account) {
  changeChat(world, account, { kicked: false, canPost: true });
  announceMembership(world, account, { user: botOf(account), status: 'left' });
  return { token: issueToken(world, account), chat: isPrivate(account) ? '' : `@${account.handle}` };
}

/** A private link holds the chat's id without `-100`. One from before a migration still leads there. */
function accountAt(world: World, digits: string): Account | undefined {
  const id = `-100${digits}`;
  const account = accountNumbered('telegram', Number(digits.slice(-9)));
  return [account.id, String(chatView(world, mainChat(account)).id)].includes(id) ? account : undefined;
}
