import { z } from 'zod';
import { engagementOf } from '../../core/engagement.ts';
import { webUrl, type Params } from '../../core/request.ts';
import { isRetired } from '../../core/settings.ts';
import { DAY, unixSeconds } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { ownerOf, type Call } from './bots.ts';
import { chatSettings, chatView, isChannel, mainChat, membership, type Chat } from './chats.ts';
import { badRequest, encoded, failure, flag, integer, parse } from './errors.ts';
import { messageView, type ChatMessage } from './messages.ts';

/** The updates from `first` up to, but not including, `next` are unconfirmed. */
type Queue = { first: number; next: number; allowed: string[]; webhook: string };

const FIRST_ID = 500_000_001;
const RETENTION = DAY;
const MOST_UPDATES = 100;
const POSTS_WITH_REACTIONS = 50;
const REACTIONS = 'message_reaction_count';
const WEBHOOK_PORTS = ['', '80', '88', '8443'];

const allowed = encoded(z.array(z.string())).optional();
const pollSchema = z.object({
  offset: integer.default(0),
  limit: integer.default(MOST_UPDATES),
  timeout: integer.optional(),
  allowed_updates: allowed,
});
const webhookSchema = z.object({
  url: z.string().default(''),
  secret_token: z
    .string()
    .regex(/^[\w-]{1,256}$/)
    .optional(),
  allowed_updates: allowed,
  drop_pending_updates: flag.optional(),
});

const queues = (world: World) => world.journal.table<Queue>('telegram.queues');
const updates = (world: World) => world.journal.table<{ at: number; update: Params }>('telegram.updates');
const reportedLikes = (world: World) => world.journal.table<number>('telegram.reactions');

function queueOf(world: World, account: Account): Queue {
  return queues(world).get(account.id) ?? { first: FIRST_ID, next: FIRST_ID, allowed: [], webhook: '' };
}

function changeQueue(world: World, account: Account, change: Partial<Queue>): void {
  const queue = queueOf(world, account);
  const changed = { ...queue, ...change, allowed: change.allowed ?? queue.allowed };
  if (JSON.stringify(changed) !== JSON.stringify(queue)) queues(world).put(account.id, changed);
}

/** `allowed_updates` decides as an update arises, so what a bot had not asked for is lost for good. */
function enqueue(world: World, account: Account, kind: string, content: Params, at = world.now()): void {
  const { next, allowed: kinds } = queueOf(world, account);
  if (kinds.length > 0 && !kinds.includes(kind)) return;
  updates(world).put(`${account.id}/${next}`, { at, update: { update_id: next, [kind]: content } });
  changeQueue(world, account, { next: next + 1 });
}

export function announceMessage(world: World, chat: Chat, message: ChatMessage): void {
  if (chat.room === 'main' && chatSettings(world, chat.account).kicked) return;
  const { editedAt, sentAt } = message;
  const kind = (editedAt ? 'edited_' : '') + (isChannel(chat) ? 'channel_post' : 'message');
  enqueue(world, chat.account, kind, messageView(world, chat, message), editedAt ?? sentAt);
}

export function announceMembership(world: World, account: Account, before: Params): void {
  enqueue(world, account, 'my_chat_member', {
    chat: chatView(world, mainChat(account)),
    from: ownerOf(account),
    date: unixSeconds(world.now()),
    old_chat_member: before,
    new_chat_member: membership(world, mainChat(account)),
  });
}

/** It answers at once, whatever the `timeout`. */
export function getUpdates({ world, account, params }: Call): Params[] {
  const { offset, limit, allowed_updates: kinds } = parse(pollSchema, params);
  const { first, next, webhook } = queueOf(world, account);
  if (webhook) {
    throw failure(
      409,
      "Conflict: can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first",
    );
  }
  const confirmed = offset < 0 ? next + offset : Math.min(offset, next);
  changeQueue(world, account, { first: Math.max(first, confirmed), allowed: kinds });
  announceReactions(world, account);
  return pending(world, account, Math.min(Math.max(limit, 1), MOST_UPDATES));
}

/** The address is stored and never called. An empty one removes the webhook. */
export function setWebhook({ world, account, params }: Call): true {
  const input = parse(webhookSchema, params);
  const url = webUrl(input.url);
  if (input.url && url?.protocol !== 'https:') {
    throw badRequest('bad webhook: An HTTPS URL must be provided for webhook');
  }
  if (url && !WEBHOOK_PORTS.includes(url.port)) {
    throw badRequest('bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443');
  }
  changeQueue(world, account, { webhook: input.url, allowed: input.allowed_updates });
  if (input.drop_pending_updates) changeQueue(world, account, { first: queueOf(world, account).next });
  return true;
}

export function deleteWebhook(call: Call): true {
  return setWebhook({ ...call, params: { drop_pending_updates: call.params.drop_pending_updates } });
}

export function getWebhookInfo({ world, account }: Call) {
  const { webhook: url, allowed: kinds } = queueOf(world, account);
  return {
    url,
    has_custom_certificate: false,
    pending_update_count: pending(world, account, Infinity).length,
    allowed_updates: kinds.length > 0 ? kinds : undefined,
  };
}

function pending(world: World, account: Account, most: number): Params[] {
  const { first, next } = queueOf(world, account);
  const found: Params[] = [];
  for (let id = first; id < next && found.length < most; id++) {
    const stored = updates(world).get(`${account.id}/${id}`);
    if (stored && stored.at > world.now() - RETENTION) found.push(stored.update);
  }
  return found;
}

/** Likes follow from the clock, so they are reported when a bot that wants them polls. */
function announceReactions(world: World, account: Account): void {
  const isWanted = queueOf(world, account).allowed.includes(REACTIONS) && !isRetired(world, REACTIONS);
  if (!isWanted || chatSettings(world, account).kicked) return;
  for (const post of world.posts.newestOf(account).slice(0, POSTS_WITH_REACTIONS)) {
    const { likes } = engagementOf(world, post);
    if (likes === (reportedLikes(world).get(post.id) ?? 0)) continue;
    reportedLikes(world).put(post.id, likes);
    const hearts = Math.floor(likes / 3);
    const reactions = Object.entries({ '👍': likes - hearts, '❤': hearts })
      .filter(([, total]) => total > 0)
      .map(([emoji, total]) => ({ type: { type: 'emoji', emoji }, total_count: total }));
    const chat = chatView(world, mainChat(account));
    enqueue(world, account, REACTIONS, {
      chat,
      message_id: Number(post.key),
      date: unixSeconds(world.now()),
      reactions,
    });
  }
}
