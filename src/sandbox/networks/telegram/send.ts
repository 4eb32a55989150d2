import { z } from 'zod';
import { addComment, addReply } from '../../core/comments.ts';
import { count, nextId } from '../../core/counters.ts';
import { publishUnlessFaulty, refusesComment } from '../../core/faults.ts';
import { removeApp } from '../../core/grants.ts';
import { spendQuota } from '../../core/quota.ts';
import { textOf } from '../../core/request.ts';
import { MINUTE, SECOND } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import type { Call } from './bots.ts';
import {
  changeChat,
  chatOf,
  chatSettings,
  chatView,
  checkMayPost,
  commentChat,
  isChannel,
  mainChat,
  namesOldGroup,
  type Chat,
} from './chats.ts';
import { albumDraft, fileDraft, textDraft, type Draft } from './drafts.ts';
import {
  badRequest,
  encoded,
  flag,
  integer,
  parse,
  TELEGRAM_ERRORS,
  tooManyRequests,
  unauthorized,
} from './errors.ts';
import { addChatMessage, findMessage, messageView, replyingTo, type ChatMessage } from './messages.ts';
import { placePost, senderIn } from './posts.ts';

type Sender = { what: string; draft: (call: Call) => Draft | Promise<Draft> };

export const SENDERS: Record<string, Sender> = {
  sendMessage: { what: 'text messages', draft: textDraft },
  sendPhoto: { what: 'photos', draft: (call) => fileDraft(call, 'photo') },
  sendVideo: { what: 'videos', draft: (call) => fileDraft(call, 'video') },
  sendMediaGroup: { what: 'photos', draft: albumDraft },
};

const MESSAGES_A_MINUTE = 20;
const BRIEF_WAIT_SECONDS = 5;

const deliverySchema = z.object({ disable_notification: flag.optional(), protect_content: flag.optional() });
const placeSchema = z.object({
  reply_parameters: encoded(
    z.object({ message_id: integer, allow_sending_without_reply: z.boolean().optional() }),
  ).optional(),
  message_thread_id: integer.optional(),
});

const refusal = () => badRequest('CHAT_RESTRICTED');

/** Counts a sending call by what it aims at. That comes before any check, since refused calls count too. */
export function countSend({ world, account, params }: Call): void {
  const group = commentChat(account);
  const isToGroup =
    group?.room === 'discussion' && textOf(params, 'chat_id') === String(chatView(world, group).id);
  const place = placeSchema.safeParse(params).data;
  const parentId = place?.reply_parameters?.message_id ?? place?.message_thread_id;
  const parent = findMessage(world, isToGroup ? group : mainChat(account), parentId);
  if (parent?.commentId) return void count(world, 'telegram.reply');
  if (!isToGroup) count(world, 'telegram.publish');
  if (isToGroup || parentId) count(world, 'telegram.comment');
}

export async function send(call: Call, sender: Sender) {
  const { world, account, params, reply } = call;
  const chat = chatOf(call);
  if (namesOldGroup(call))
    throw badRequest('group chat was upgraded to a supergroup chat', {
      migrate_to_chat_id: chatView(world, chat).id,
    });
  checkMayPost(world, chat, sender.what);
  const delivery = parse(deliverySchema, params);
  const { contents, ...draft } = await sender.draft(call);
  const parent = parentOf(call, chat);
  spendMessages(world, chat, contents.length);
  if (parent && refusesComment(world, 'telegram')) throw refusal();

  const answered = world.comments.find(parent?.commentId ?? '');
  const post = world.posts.find(parent?.postId ?? '');
  const publishPost = () => {
    const thread = post && { replyTo: post.id, threadId: post.threadId ?? post.id };
    const options = { ...draft.options, ...delivery };
    const whole = { ...draft, ...thread, options, id: nextId(world), account, publishedAt: world.now() };
    const placed = placePost(world, whole, contents, parent);
    world.posts.add(placed.post);
    return placed.messages;
  };
  const publishComment = () => {
    const words = { author: account, text: draft.text };
    const comment = answered ? addReply(world, answered, words) : post && addComment(world, post, words);
    const messages = contents.map((content) =>
      addChatMessage(world, chat, {
        sentAt: world.now(),
        byBot: true,
        commentId: comment?.id,
        fields: { ...senderIn(world, chat, 'bot'), ...content },
        ...replyingTo(parent),
      }),
    );
    if (comment) world.comments.save({ ...comment, key: String(messages[0]?.id) });
    return messages;
  };
  const isPost = chat.room === 'main' && !answered;
  const publish = () => answerWith(world, chat, isPost ? publishPost() : publishComment());

  // As on Facebook, only `refuse-comment` strikes a first comment.
  if (!isPost && !answered) return publish();
  return publishUnlessFaulty(world, reply, {
    network: 'telegram',
    publish,
    serverError: TELEGRAM_ERRORS.serverError,
    refusal,
    rateLimit: () => tooManyRequests(BRIEF_WAIT_SECONDS),
    expireToken() {
      removeApp(world, account.id);
      return unauthorized();
    },
  });
}

function parentOf({ world, params }: Call, chat: Chat): ChatMessage | undefined {
  const { reply_parameters: to, message_thread_id: threadId } = parse(placeSchema, params);
  const head = isChannel(chat) ? undefined : findMessage(world, chat, threadId);
  if (threadId && !head) throw badRequest('message thread not found');
  if (!to) return head;
  const parent = findMessage(world, chat, to.message_id);
  if (!parent && !to.allow_sending_without_reply) throw badRequest('message to be replied not found');
  return parent;
}

/** Each item of an album counts. */
function spendMessages(world: World, { account, room }: Chat, amount: number): void {
  const { allowed, resetsAt } = spendQuota(
    world,
    `telegram/${account.id}/${room}`,
    MESSAGES_A_MINUTE,
    MINUTE,
    amount,
  );
  if (!allowed) throw tooManyRequests(Math.ceil((resetsAt - world.now()) / SECOND));
}

function answerWith(world: World, chat: Chat, messages: ChatMessage[]) {
  const isQueued =
    chatSettings(world, chat.account).queueVideo && messages.some(({ fields }) => fields.video);
  if (isQueued) changeChat(world, chat.account, { queueVideo: false });
  const views = messages.map((message) =>
    messageView(world, chat, isQueued ? { ...message, id: 0 } : message),
  );
  return { ok: true, result: views.length > 1 ? views : views[0] };
}
