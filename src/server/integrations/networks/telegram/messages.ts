import { z } from 'zod';
import { SECOND } from '../../../../domain/time/durations.ts';
import type { TelegramHosts } from './api.ts';

export const chat = z.object({
  id: z.number(),
  type: z.string(),
  title: z.string().optional(),
  username: z.string().optional(),
});

const time = z.number().transform((seconds) => new Date(seconds * SECOND));

const bareMessage = z.object({
  message_id: z.number(),
  chat,
  date: time,
  edit_date: time.optional(),
  from: z.object({ id: z.number(), first_name: z.string(), last_name: z.string().optional() }).optional(),
  sender_chat: chat.optional(),
  text: z.string().optional(),
  caption: z.string().optional(),
  media_group_id: z.string().optional(),
  message_thread_id: z.number().optional(),
  migrate_from_chat_id: z.number().optional(),
  is_automatic_forward: z.boolean().optional(),
  forward_origin: z.object({ chat: chat.optional(), message_id: z.number().optional() }).optional(),
  photo: z.unknown().optional(),
  video: z.unknown().optional(),
  voice: z.unknown().optional(),
  sticker: z.unknown().optional(),
  document: z.unknown().optional(),
});
export const message = bareMessage.extend({ reply_to_message: bareMessage.optional().catch(undefined) });
export type Message = z.infer<typeof message>;

/** What names one message. */
export type Place = Pick<Message, 'chat' | 'message_id'>;

/** A message's number is unique only within its chat. */
export const idOf = ({ chat: { id }, message_id }: Place) => `${id}_${message_id}`;

export function fieldsOf(remoteId: string) {
  const [chatId, messageId] = remoteId.split('_');
  return { chat_id: Number(chatId), message_id: Number(messageId) };
}

export const wordsOf = ({ text, caption }: Message) => text ?? caption ?? '';

/** The channel's post, if this is the copy of it that Telegram puts in the discussion group. */
export function originalOf({ is_automatic_forward, forward_origin: from }: Message): Place | undefined {
  return is_automatic_forward && from?.chat && from.message_id
    ? { chat: from.chat, message_id: from.message_id }
    : undefined;
}

/** A private chat's address opens only for its members, and a basic group has none. */
export function chatUrl({ site }: TelegramHosts, id: string, username: string | null | undefined) {
  if (username) return `${site}/${username}`;
  return id.startsWith('-100') ? `${site}/c/${id.slice(4)}` : undefined;
}

export function messageUrl(hosts: TelegramHosts, { chat: { id, username }, message_id }: Place) {
  const url = chatUrl(hosts, String(id), username);
  return url && `${url}/${message_id}`;
}
