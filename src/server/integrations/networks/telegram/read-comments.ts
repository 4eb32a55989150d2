import { z } from 'zod';
import { groupBy } from '../../../../domain/group-by.ts';
import type { Attachment } from '../../../../domain/inbox/item.ts';
import { after, DAY } from '../../../../domain/time/durations.ts';
import type { Account } from '../account.ts';
import { lastRemembered } from '../inbox-entries.ts';
import type { Entry, InboxChange, InboxCursor, Reading } from '../inbox.ts';
import { botIdOf, type Bot } from './api.ts';
import { readChat } from './chats.ts';
import { keepCopies } from './copies.ts';
import { fieldsOf, idOf, messageUrl, originalOf, wordsOf, type Message } from './messages.ts';
import { PAGE, readUpdates } from './updates.ts';

/** This many of the newest updates are left with Telegram, where figures need them. */
const LEFT_UNCONFIRMED = 40;
const NO_GROUP =
  'This channel has no comments. To allow them, give it a discussion group in Telegram, and make the bot an administrator there.';
const ATTACHMENTS = {
  photo: 'image',
  video: 'video',
  voice: 'audio',
  sticker: 'sticker',
  document: 'file',
} as const;

/** Where a message of a group hangs: under which post and, unless it is that post's copy, in which thread. */
const hanging = z.object({ postId: z.string(), threadId: z.string().optional() });
type Known = Map<string, z.infer<typeof hanging>>;

const cursorShape = z.object({
  offset: z.number().optional(),
  readAt: z.coerce.date().optional(),
  known: z.record(z.string(), hanging).default({}),
  /** The id that each supergroup had as a group, which its account may still have. Only the feed tells it. */
  oldIds: z.record(z.string(), z.string()).default({}),
});

export async function readComments(
  bot: Bot,
  account: Account,
  cursor: InboxCursor,
  now: Date,
): Promise<Reading> {
  const last = cursorShape.parse(cursor);
  // After a silent week the numbers start afresh, and an old offset could discard new updates.
  const offset = last.readAt && now < after(last.readAt, DAY) ? last.offset : undefined;
  const [own, updates] = [await readChat(bot, account.id), await readUpdates(bot, offset)];
  const known: Known = new Map(Object.entries(last.known));
  const next = updates.at(-LEFT_UNCONFIRMED - 1)?.update_id;
  await keepCopies(bot, updates.slice(0, -LEFT_UNCONFIRMED));

  const { oldIds } = last;
  for (const { message } of updates)
    if (message?.migrate_from_chat_id) oldIds[message.chat.id] = String(message.migrate_from_chat_id);

  const found = updates.flatMap(({ update_id, message, edited_message }) => {
    const said = message ?? edited_message;
    const entry = said && entryOf(bot, said, known);
    if (!entry?.post) return [];
    const chatId = fieldsOf(entry.post.remoteId).chat_id;
    const change: InboxChange = { type: 'written', entry, at: said?.edit_date ?? entry.writtenAt };
    return [String(chatId), oldIds[chatId]].flatMap((accountId) =>
      accountId ? { update_id, change, accountId } : [],
    );
  });
  // One bot may serve several channels and workspaces, which all read this one feed.
  const leaving = groupBy(
    found.filter(({ update_id }) => next !== undefined && update_id <= next),
    ({ accountId }) => accountId,
  );
  return {
    changes: found.filter(({ accountId }) => accountId === account.id).map(({ change }) => change),
    passedOn: [...leaving].map(([accountId, all]) => ({
      accountId,
      changes: all.map(({ change }) => change),
    })),
    cursor: {
      offset: next === undefined ? undefined : next + 1,
      readAt: now,
      known: lastRemembered(known),
      oldIds,
    },
    more: updates.length === PAGE,
    lacks: own.type === 'channel' && !own.linked_chat_id ? NO_GROUP : undefined,
  };
}

/** Undefined for what is no comment on a post, such as a group's own chatter. It notes in `known` where each hangs. */
function entryOf(bot: Bot, message: Message, known: Known): Entry | undefined {
  const remoteId = idOf(message);
  const original = originalOf(message);
  if (original) known.set(remoteId, { postId: idOf(original) });
  const place = original ? undefined : placeOf(bot, message, known);
  if (!place) return undefined;

  const { from, sender_chat: sender, chat } = message;
  const { post, threadId = remoteId } = place;
  known.set(remoteId, { postId: post.remoteId, threadId });
  const person = from && { id: String(from.id), name: [from.first_name, from.last_name].join(' ').trim() };
  return {
    kind: 'comment',
    remoteId,
    threadId,
    // The owner can write as the channel, or as the group's unnamed administrator.
    own: sender?.id === fieldsOf(post.remoteId).chat_id || sender?.id === chat.id,
    answers: message.reply_to_message && idOf(message.reply_to_message),
    author: sender
      ? { id: String(sender.id), name: sender.title ?? null }
      : (person ?? { id: null, name: null }),
    text: wordsOf(message),
    edited: message.edit_date !== undefined,
    attachment: attachmentOf(message),
    writtenAt: message.date,
    post,
    url: messageUrl(bot.hosts, message),
  };
}

function placeOf(bot: Bot, message: Message, known: Known) {
  const { reply_to_message: parent, message_thread_id: top, chat } = message;
  const under = (post: Parameters<typeof idOf>[0], text: string) => ({
    post: { remoteId: idOf(post), text, url: messageUrl(bot.hosts, post) },
    threadId: undefined,
  });
  const original = parent && originalOf(parent);
  if (original) {
    known.set(idOf(parent), { postId: idOf(original) });
    return under(original, wordsOf(parent));
  }
  // The feed leaves out the bot's own answers, so a reply to one is placed by the top of its chain.
  const place =
    (parent && known.get(idOf(parent))) ?? (top ? known.get(idOf({ chat, message_id: top })) : undefined);
  if (place) return { post: { remoteId: place.postId }, threadId: place.threadId };
  if (parent?.from?.id !== botIdOf(bot)) return undefined;
  const post = { chat, message_id: top ?? parent.message_id };
  known.set(idOf(post), { postId: idOf(post) });
  return post.message_id === parent.message_id
    ? under(post, wordsOf(parent))
    : { post: { remoteId: idOf(post) }, threadId: undefined };
}

function attachmentOf(message: Message): Attachment | undefined {
  return Object.entries(ATTACHMENTS).find(([field]) => message[field as keyof typeof ATTACHMENTS])?.[1];
}
