import { numberOf } from '../../core/accounts.ts';
import { textOf } from '../../core/request.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { botOf, type Call } from './bots.ts';
import { badRequest, failure } from './errors.ts';

/** An account's own chat, or the discussion group that is linked to it. */
export type Chat = { account: Account; room: 'main' | 'discussion' };

type ChatSettings = { canPost: boolean; kicked: boolean; migrate: boolean; queueVideo: boolean };

const USUAL: ChatSettings = { canPost: true, kicked: false, migrate: false, queueVideo: false };
const [SALON, MARKET] = [2, 3];
// How far the ids of an account's other chats lie from its own.
const DISCUSSION_OFFSET = 1_000_000_000;
const MIGRATED_OFFSET = 2_000_000_000;

const settings = (world: World) => world.journal.table<ChatSettings>('telegram.chats');

export const mainChat = (account: Account): Chat => ({ account, room: 'main' });
export const isPrivate = (account: Account) => numberOf(account) === SALON;
export const isChannel = ({ account, room }: Chat) => room === 'main' && numberOf(account) !== MARKET;

/** Where an account's comments are written. In a supergroup that is the chat itself. */
export function commentChat(account: Account): Chat | undefined {
  if (isPrivate(account)) return undefined;
  return isChannel(mainChat(account)) ? { account, room: 'discussion' } : mainChat(account);
}

export function chatSettings(world: World, account: Account): ChatSettings {
  return settings(world).get(account.id) ?? USUAL;
}

export function changeChat(world: World, account: Account, change: Partial<ChatSettings>): void {
  settings(world).put(account.id, { ...chatSettings(world, account), ...change });
}

export function chatView(world: World, chat: Chat) {
  const { account } = chat;
  if (chat.room === 'discussion') {
    return { id: Number(account.id) - DISCUSSION_OFFSET, type: 'supergroup', title: `${account.name} Chat` };
  }
  return {
    id: Number(account.id) - (chatSettings(world, account).migrate ? MIGRATED_OFFSET : 0),
    type: isChannel(chat) ? 'channel' : 'supergroup',
    title: account.name,
    username: isPrivate(account) ? undefined : account.handle,
  };
}

/** The call names the id that its chat had before a migration. */
export const namesOldGroup = ({ world, account, params }: Call) =>
  chatSettings(world, account).migrate && textOf(params, 'chat_id') === account.id;

/** What a migration leaves behind. A bot can still read it, and edit and delete there, but not send. */
export const oldGroupView = ({ id, name }: Account) => ({ id: Number(id), type: 'group', title: name });

/** The chat that a call names. A bot knows only those of its own account. */
export function chatOf({ world, account, params }: Call): Chat {
  const name = textOf(params, 'chat_id')?.toLowerCase();
  if (!name) throw badRequest('chat_id is empty');
  const comments = commentChat(account);
  if (comments?.room === 'discussion' && name === String(chatView(world, comments).id)) return comments;

  const { id, type, username } = chatView(world, mainChat(account));
  if (name !== String(id) && name !== account.id && !(username && name === `@${username}`))
    throw badRequest('chat not found');
  if (chatSettings(world, account).kicked)
    throw failure(403, `Forbidden: bot was kicked from the ${type} chat`);
  return mainChat(account);
}

export function checkMayPost(world: World, chat: Chat, what: string): void {
  if (chat.room === 'discussion' || chatSettings(world, chat.account).canPost) return;
  throw badRequest(
    isChannel(chat)
      ? 'need administrator rights in the channel chat'
      : `not enough rights to send ${what} to the chat`,
  );
}

/** The bot as a member of a chat. */
export function membership(world: World, chat: Chat) {
  const user = botOf(chat.account);
  const { kicked, canPost } = chat.room === 'main' ? chatSettings(world, chat.account) : USUAL;
  if (kicked) return { user, status: 'kicked', until_date: 0 };
  const administrator = { user, status: 'administrator', can_manage_chat: true, can_delete_messages: true };
  if (isChannel(chat)) return { ...administrator, can_post_messages: canPost, can_edit_messages: true };
  if (canPost) return administrator;
  const rights = { can_send_messages: false, can_send_photos: false, can_send_videos: false };
  return { user, status: 'restricted', is_member: true, until_date: 0, ...rights };
}
