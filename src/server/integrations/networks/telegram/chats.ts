import { z } from 'zod';
import { hasRemedy } from '../outcome.ts';
import { botIdOf, callBot, type Bot } from './api.ts';
import { BAD_TOKEN } from './errors.ts';
import { chat } from './messages.ts';

const fullChat = chat.extend({
  linked_chat_id: z.number().optional(),
  permissions: z.object({ can_send_messages: z.boolean().optional() }).optional(),
});
export type FullChat = z.infer<typeof fullChat>;

const member = z.object({
  status: z.string(),
  can_post_messages: z.boolean().optional(),
  can_send_messages: z.boolean().optional(),
});

export const readChat = (bot: Bot, id: string | number) => callBot(bot, 'getChat', { chat_id: id }, fullChat);

export async function mayPostIn(bot: Bot, { id, type, permissions }: FullChat): Promise<boolean> {
  const rights = await callBot(bot, 'getChatMember', { chat_id: id, user_id: botIdOf(bot) }, member);
  if (type === 'channel') return rights.can_post_messages === true;
  if (rights.status === 'member') return permissions?.can_send_messages !== false;
  return rights.status === 'administrator' || rights.can_send_messages === true;
}

/** A bot is refused whatever it asks about a chat that it is not in. A dead token says nothing of that. */
export function unlessOutside(error: unknown): undefined {
  if (!hasRemedy(error, 'reconnect', 'rejected') || error.code === BAD_TOKEN) throw error;
}
