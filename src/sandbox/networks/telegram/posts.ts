import type { Post } from '../../core/posts.ts';
import type { Params } from '../../core/request.ts';
import { unixSeconds } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import { botOf } from './bots.ts';
import { chatView, commentChat, isChannel, mainChat, type Chat } from './chats.ts';
import { addChatMessage, replyingTo, saveMessage, type ChatMessage } from './messages.ts';
import { announceMessage } from './updates.ts';

// What Telegram puts in `from` when a chat, and no person, is the sender.
const TELEGRAM = { id: 777_000, is_bot: false, first_name: 'Telegram' };
const CHANNEL = { id: 136_817_688, is_bot: true, first_name: 'Channel', username: 'Channel_Bot' };
const GROUP = { id: 1_087_968_824, is_bot: true, first_name: 'Group', username: 'GroupAnonymousBot' };

export function senderIn(world: World, chat: Chat, who: 'bot' | 'owner'): Params {
  const main = mainChat(chat.account);
  if (isChannel(chat)) return { sender_chat: chatView(world, main) };
  if (who === 'bot') return { from: botOf(chat.account) };
  return { from: isChannel(main) ? CHANNEL : GROUP, sender_chat: chatView(world, main) };
}

/** Writes a post's messages into its chat, and gives the post with their ids. */
export function placePost(world: World, draft: Post, contents: Params[], parent?: ChatMessage) {
  const { account, id: postId, publishedAt: sentAt, elsewhere } = draft;
  const chat = mainChat(account);
  const group = commentChat(account);
  // A channel's post with a button gets no copy in the discussion group, and so no comments.
  const commentsOff = !group || (isChannel(chat) && contents.some((content) => content.reply_markup));

  const messages = contents.map((content, index) => {
    const message = addChatMessage(world, chat, {
      sentAt,
      postId,
      mediaId: draft.media[index]?.id,
      byBot: !elsewhere,
      fields: { ...senderIn(world, chat, elsewhere ? 'owner' : 'bot'), ...content },
      ...replyingTo(parent),
    });
    if (elsewhere) announceMessage(world, chat, message);
    return !commentsOff && isChannel(chat) ? copyTo(world, group, message) : message;
  });
  const ids = messages.map(({ id }) => id);
  const post = {
    ...draft,
    key: String(ids[0]),
    commentsOff,
    options: { ...draft.options, message_ids: ids },
  };
  return { post, messages };
}

export function postAsOwner(world: World, post: Post): Post {
  return placePost(world, post, [{ text: post.text }]).post;
}

function copyTo(world: World, group: Chat, message: ChatMessage): ChatMessage {
  const { id, sentAt, postId } = message;
  const channel = mainChat(group.account);
  const origin = {
    type: 'channel',
    chat: chatView(world, channel),
    message_id: id,
    date: unixSeconds(sentAt),
  };
  const fields = { ...message.fields, from: TELEGRAM, is_automatic_forward: true, forward_origin: origin };
  const copy = addChatMessage(world, group, { sentAt, postId, fields });
  announceMessage(world, group, copy);
  return saveMessage(world, channel, { ...message, copyId: copy.id });
}
