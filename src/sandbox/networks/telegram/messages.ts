import { count } from '../../core/counters.ts';
import type { Params } from '../../core/request.ts';
import { unixSeconds } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import { chatView, type Chat } from './chats.ts';

export type ChatMessage = {
  id: number;
  sentAt: number;
  /** The fields of Telegram's `Message` that say who wrote what. */
  fields: Params;
  byBot?: boolean;
  replyTo?: number;
  threadId?: number;
  /** The post that it is a part of, or the automatic copy of. */
  postId?: string;
  copyId?: number;
  /** The id of its file among the post's media. */
  mediaId?: string;
  commentId?: string;
  editedAt?: number;
  deleted?: boolean;
};

const table = (world: World) => world.journal.table<ChatMessage>('telegram.messages');
const nameOf = ({ account, room }: Chat) => `${account.id}/${room}`;

export function findMessage(world: World, chat: Chat, id: number | undefined): ChatMessage | undefined {
  const message = table(world).get(`${nameOf(chat)}/${id}`);
  return message?.deleted ? undefined : message;
}

export function saveMessage(world: World, chat: Chat, message: ChatMessage): ChatMessage {
  table(world).put(`${nameOf(chat)}/${message.id}`, message);
  return message;
}

/** Each chat numbers its own messages. A group is well ahead of its channel, so that mixing them up shows. */
export function addChatMessage(world: World, chat: Chat, draft: Omit<ChatMessage, 'id'>): ChatMessage {
  const id = count(world, `telegram.messages/${nameOf(chat)}`) + (chat.room === 'main' ? 1 : 20);
  return saveMessage(world, chat, { ...draft, id });
}

/** A reply's place. Its thread is named for the message that the replies began with. */
export function replyingTo(parent: ChatMessage | undefined) {
  return parent && { replyTo: parent.id, threadId: parent.threadId ?? parent.id };
}

export function messageView(world: World, chat: Chat, message: ChatMessage): Params {
  const parent = findMessage(world, chat, message.replyTo);
  const where = chatView(world, chat);
  return {
    message_id: message.id,
    message_thread_id: where.type === 'channel' ? undefined : message.threadId,
    chat: where,
    date: unixSeconds(message.sentAt),
    edit_date: message.editedAt && unixSeconds(message.editedAt),
    reply_to_message: parent && messageView(world, chat, { ...parent, replyTo: undefined }),
    ...message.fields,
  };
}
