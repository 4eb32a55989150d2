import { z } from 'zod';
import { after, MINUTE } from '../../../../domain/time/durations.ts';
import { callBot, type Bot } from './api.ts';
import { chat, message, originalOf } from './messages.ts';

export const PAGE = 100;
const MOST_PAGES = 10;
// Longer than the look-ups for a lost post go on.
const COPY_NEEDED_FOR = 15 * MINUTE;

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

const WANTED = Object.keys(update.shape).filter((name) => name !== 'update_id');

/**
 * What has happened in all of the bot's chats in the last day, oldest first. An `offset` makes Telegram forget
 * everything before it, so it must never pass a comment that the inbox has not stored.
 */
export const readUpdates = (bot: Bot, offset?: number) =>
  callBot(bot, 'getUpdates', { offset, limit: PAGE, allowed_updates: WANTED }, z.array(update));

/** The same, but reaching the newest ones when there is more than a page, if only old copies and counts stand before them. */
export async function readNewestUpdates(bot: Bot, now: Date) {
  let page = await readUpdates(bot);
  const seen = new Map(page.map((one) => [one.update_id, one]));
  for (let pages = 1; page.length === PAGE && pages < MOST_PAGES; pages += 1) {
    const needed = page.findIndex(({ message: said, edited_message }) => {
      const one = said ?? edited_message;
      return one && !(originalOf(one) && now > after(one.date, COPY_NEEDED_FOR));
    });
    const lastSpent = needed === -1 ? page.at(-1) : page[needed - 1];
    if (!lastSpent) break;
    page = await readUpdates(bot, lastSpent.update_id + 1);
    for (const one of page) seen.set(one.update_id, one);
  }
  return [...seen.values()];
}
