import { z } from 'zod';
import { editComment, removeComment } from '../../core/comments.ts';
import type { Params } from '../../core/request.ts';
import { HOUR } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import type { Call } from './bots.ts';
import { chatOf, isChannel, membership, type Chat } from './chats.ts';
import { textSchema } from './drafts.ts';
import { badRequest, encoded, integer, parse } from './errors.ts';
import { findMessage, messageView, saveMessage, type ChatMessage } from './messages.ts';
import { captionFields, keyboard, readText } from './text.ts';
import { announceMessage } from './updates.ts';

const DELETABLE_FOR = 48 * HOUR;

const oneSchema = z.object({ message_id: integer });
const manySchema = z.object({ message_ids: encoded(z.array(integer).min(1).max(100)) });
const captionSchema = z.object({ ...captionFields, reply_markup: keyboard });

export function editMessageText(call: Call): Params {
  const {
    text,
    parse_mode: mode,
    entities,
    link_preview_options,
    reply_markup,
  } = parse(textSchema, call.params);
  return edit(
    call,
    text,
    { text: readText('text', text, mode) },
    { entities, link_preview_options, reply_markup },
  );
}

export function editMessageCaption(call: Call): Params {
  const { caption, parse_mode: mode, caption_entities, reply_markup } = parse(captionSchema, call.params);
  const words = { caption: readText('caption', caption, mode) || undefined };
  return edit(call, caption, words, { caption_entities, reply_markup });
}

/** Whatever an edit leaves out of `extras` is wiped, a button included. */
function edit(call: Call, text: string, words: Params, extras: Params): Params {
  const { world, account } = call;
  const chat = chatOf(call);
  const message = findMessage(world, chat, parse(oneSchema, call.params).message_id);
  if (!message) throw badRequest('message to edit not found');
  if (!message.byBot && !isChannel(chat)) throw badRequest("message can't be edited");
  if ('text' in words !== 'text' in message.fields) {
    throw badRequest(`there is no ${'text' in words ? 'text' : 'caption'} in the message to edit`);
  }
  const change = { ...words, ...extras };
  if (
    Object.keys(change).every((name) => JSON.stringify(change[name]) === JSON.stringify(message.fields[name]))
  ) {
    throw badRequest(
      'message is not modified: specified new message content and reply markup are exactly the same as a current content and reply markup of the message',
    );
  }

  const editedAt = world.now();
  const apply = (to: Chat, old: ChatMessage) =>
    saveMessage(world, to, { ...old, editedAt, fields: { ...old.fields, ...change } });
  const comment = world.comments.find(message.commentId ?? '');
  if (comment) editComment(world, comment, text);
  const edited = apply(chat, message);
  const group: Chat = { account, room: 'discussion' };
  const copy = findMessage(world, group, message.copyId);
  if (copy) announceMessage(world, group, apply(group, copy));
  const post = world.posts.find(message.postId ?? '');
  if (post) {
    const options = { ...post.options, ...extras };
    world.posts.replace({
      ...post,
      editedAt,
      options,
      text: post.media.length > 1 ? albumCaption(world, chat, message) : text,
    });
  }
  return messageView(world, chat, edited);
}

export function deleteMessage(call: Call): true {
  const chat = chatOf(call);
  const message = findMessage(call.world, chat, parse(oneSchema, call.params).message_id);
  if (!message) throw badRequest('message to delete not found');
  return remove(call.world, chat, [message]);
}

export function deleteMessages(call: Call): true {
  const chat = chatOf(call);
  const ids = new Set(parse(manySchema, call.params).message_ids);
  return remove(
    call.world,
    chat,
    [...ids].flatMap((id) => findMessage(call.world, chat, id) ?? []),
  );
}

function remove(world: World, chat: Chat, messages: ChatMessage[]): true {
  const isAdministrator = membership(world, chat).status === 'administrator';
  if (
    messages.some(({ sentAt, byBot }) => sentAt <= world.now() - DELETABLE_FOR || !(byBot || isAdministrator))
  ) {
    throw badRequest("message can't be deleted");
  }
  const group: Chat = { ...chat, room: 'discussion' };
  for (const message of messages) {
    saveMessage(world, chat, { ...message, deleted: true });
    const copy = findMessage(world, group, message.copyId);
    if (copy) saveMessage(world, group, { ...copy, deleted: true });
    const comment = world.comments.find(message.commentId ?? '');
    if (comment) removeComment(world, comment);
    shrinkPost(world, chat, message);
  }
  return true;
}

/** An album lasts until its last message has gone. A post whose copy has gone takes no comments. */
function shrinkPost(world: World, chat: Chat, gone: ChatMessage): void {
  const post = world.posts.find(gone.postId ?? '');
  if (!post) return;
  if (chat.room === 'discussion') return world.posts.replace({ ...post, commentsOff: true });
  const ids = partsOf(world, chat, gone).map(({ id }) => id);
  if (ids.length === 0) return world.posts.remove(post);
  world.posts.replace({
    ...post,
    key: String(ids[0]),
    text: albumCaption(world, chat, gone),
    media: post.media.filter(({ id }) => id !== gone.mediaId),
    options: { ...post.options, message_ids: ids },
  });
}

function partsOf(world: World, chat: Chat, { postId = '' }: ChatMessage): ChatMessage[] {
  const ids = z.array(z.int()).parse(world.posts.find(postId)?.options?.message_ids);
  return ids.flatMap((id) => findMessage(world, chat, id) ?? []);
}

function albumCaption(world: World, chat: Chat, member: ChatMessage): string {
  const [caption, ...others] = partsOf(world, chat, member).flatMap(({ fields }) => fields.caption ?? []);
  return typeof caption === 'string' && others.length === 0 ? caption : '';
}
