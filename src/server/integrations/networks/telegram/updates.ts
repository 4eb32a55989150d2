import { z } from 'zod';
import { callBot, type Bot } from './api.ts';
import { chat, message } from './messages.ts';

export const PAGE = 100;

// One update that cannot be read must not stop the rest.
const lenient = <Shape>(shape: z.ZodType<Shape>) => shape.optional().catch(undefined);

const update = z.object({
  update_id: z.number(),
  message: lenient(message),
  edited_message: lenient(message),
  channel_post: lenient(z.object({ chat })),
  my_chat_member: lenient(z.object({ chat })),
  message_reaction_count: lenient(
    z.object({ chat, message_id: z.number(), reactions: z.array(z.object({ total_count: z.number() })) }),
  ),
});
export type Update = z.infer<typeof update>;

const WANTED = Object.keys(update.shape).filter((name) => name !== 'update_id');

/**
 * What has happened in all of the bot's chats in the last day, oldest first. An `offset` makes Telegram forget
 * everything before it, so it must never pass a comment or a post's copy that has not been stored.
 */
export const readUpdates = (bot: Bot, offset?: number) =>
  callBot(bot, 'getUpdates', { offset, limit: PAGE, allowed_updates: WANTED }, z.array(update));
