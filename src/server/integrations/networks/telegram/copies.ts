// Telegram copies each post of a channel into its discussion group. The copy is the only proof that a lost post
// went out, and what a comment must answer.
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { groupBy } from '../../../../domain/group-by.ts';
import { unlessRefused } from '../outcome.ts';
import { bareText } from '../same-post.ts';
import { botIdOf, type Bot } from './api.ts';
import { chat, idOf, originalOf, wordsOf } from './messages.ts';
import { PAGE, readUpdates, type Update } from './updates.ts';

const MOST_PAGES = 10;

const storedCopy = z.object({
  id: z.string(),
  original: z.object({ chat: chat.omit({ title: true }), message_id: z.number() }),
  at: z.number(),
  album: z.string().optional(),
  isFile: z.boolean(),
  digest: z.string().optional(),
});
type Copy = z.infer<typeof storedCopy>;

/** Stands for a text, so that no words are stored. Having no text is no evidence of being the same post. */
export function digestOf(text: string): string | undefined {
  return bareText(text) ? createHash('sha256').update(bareText(text)).digest('base64url') : undefined;
}

const topicOf = (bot: Bot, chatId: number) => `${bot.hosts.site}/${botIdOf(bot)}/${chatId}`;

/** Must come before these updates are confirmed. */
export async function keepCopies(bot: Bot, updates: Update[]): Promise<void> {
  for (const [chatId, copies] of groupBy(copiesIn(updates), ({ original }) => original.chat.id))
    await bot.hosts.notes?.keep(topicOf(bot, chatId), copies);
}

/** The copies of a channel's recent posts, oldest first. */
export async function readCopies(bot: Bot, chatId: number): Promise<Copy[]> {
  const fresh = copiesIn((await readNewestUpdates(bot).catch(unlessRefused)) ?? []);
  // Read after the feed, so that a copy which leaves the feed meanwhile is found in one or the other.
  const kept = z.array(storedCopy).parse((await bot.hosts.notes?.read(topicOf(bot, chatId))) ?? []);
  return [...new Map([...kept, ...fresh].map((copy) => [copy.id, copy])).values()]
    .filter(({ original }) => original.chat.id === chatId)
    .toSorted((a, b) => a.original.message_id - b.original.message_id);
}

function copiesIn(updates: Update[]): Copy[] {
  return updates.flatMap(({ message: copy }) => {
    const original = copy && originalOf(copy);
    if (!original) return [];
    return storedCopy.parse({
      id: idOf(copy),
      original,
      at: copy.date.getTime(),
      album: copy.media_group_id,
      isFile: copy.text === undefined,
      digest: digestOf(wordsOf(copy)),
    });
  });
}

/** Goes past full pages as far as the first comment, which only the inbox may confirm. */
async function readNewestUpdates(bot: Bot): Promise<Update[]> {
  let page = await readUpdates(bot);
  for (let pages = 1; page.length === PAGE && pages < MOST_PAGES; pages += 1) {
    const needed = page.findIndex(({ message, edited_message }) => {
      const said = message ?? edited_message;
      return said && !originalOf(said);
    });
    const spent = needed === -1 ? page : page.slice(0, needed);
    const last = spent.at(-1);
    if (!last) break;
    await keepCopies(bot, spent);
    page = await readUpdates(bot, last.update_id + 1);
  }
  return page;
}
