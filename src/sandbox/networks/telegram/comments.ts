import type { Comment, CommentChange } from '../../core/comment-store.ts';
import { isOwn } from '../../core/comments.ts';
import type { World } from '../../core/world.ts';
import type { Person } from '../profiles.ts';
import { commentChat, mainChat, type Chat } from './chats.ts';
import { addChatMessage, findMessage, replyingTo, saveMessage, type ChatMessage } from './messages.ts';
import { senderIn } from './posts.ts';
import { announceMessage } from './updates.ts';

const VISITOR_IDS = 7_000_000_000;

/** Keeps the chats in step with what people do, and tells the bot. A deletion brings no update. */
export function followComments(world: World): void {
  world.events.on('comment', (change: CommentChange, comment: Comment) => {
    const chat = comment.account.network === 'telegram' && commentChat(comment.account);
    if (!chat) return;
    // The bot's own comment gets its message from the call that sent it.
    if (change === 'add' && (!isOwn(comment) || comment.inApp)) write(world, chat, comment);
    const message = findMessage(world, chat, Number(comment.key));
    if (message && change === 'remove') saveMessage(world, chat, { ...message, deleted: true });
    if (message && change === 'edited') {
      const fields = { ...message.fields, ['text' in message.fields ? 'text' : 'caption']: comment.text };
      const edited = saveMessage(world, chat, { ...message, fields, editedAt: comment.editedAt });
      if (!message.byBot) announceMessage(world, chat, edited);
    }
  });
}

function write(world: World, chat: Chat, comment: Comment): void {
  const sender = isOwn(comment) ? senderIn(world, chat, 'owner') : { from: userOf(comment.author) };
  const message = addChatMessage(world, chat, {
    sentAt: comment.writtenAt,
    commentId: comment.id,
    fields: { ...sender, text: comment.text },
    ...replyingTo(parentOf(world, chat, comment)),
  });
  world.comments.save({ ...comment, key: String(message.id) });
  announceMessage(world, chat, message);
}

function parentOf(world: World, chat: Chat, { parentId, postId = '' }: Comment): ChatMessage | undefined {
  if (parentId) return findMessage(world, chat, Number(world.comments.find(parentId)?.key));
  const original = findMessage(world, mainChat(chat.account), Number(world.posts.find(postId)?.key));
  return chat.room === 'main' ? original : findMessage(world, chat, original?.copyId);
}

function userOf({ id, name, handle: username }: Person) {
  const [first, ...rest] = name.split(' ');
  const names = { first_name: first, last_name: rest.join(' ') || undefined, username };
  return { id: VISITOR_IDS + Number(id.slice(-8)), is_bot: false, ...names };
}
