import type { Comment, CommentChange } from '../../../core/comment-store.ts';
import type { Message } from '../../../core/message-store.ts';
import type { Post } from '../../../core/posts.ts';
import { unixSeconds } from '../../../core/time.ts';
import type { World } from '../../../core/world.ts';
import type { Account } from '../../profiles.ts';
import { graphIdOf } from '../facebook/fields.ts';
import { productTypeOf } from '../instagram/fields.ts';
import { pageSettingsOf } from '../settings.ts';

export type MetaEvent = {
  account: Account;
  /** The field that the Page must be subscribed to. Without one, any subscription will do. */
  field?: string;
  entry: object;
};

export function postEvent(world: World, post: Post): MetaEvent | undefined {
  const { account, text: message, publishedAt } = post;
  if (account.network !== 'facebook' || post.format === 'story') return undefined;
  const from = { id: account.id, name: account.name };
  const value = { item: 'status', verb: 'add', post_id: graphIdOf(post), from, message };
  const entry = changeEntry(world, 'feed', { ...value, created_time: unixSeconds(publishedAt) });
  return { account, field: 'feed', entry };
}

export function commentEvent(world: World, verb: CommentChange, comment: Comment): MetaEvent | undefined {
  if (comment.account.network === 'facebook') return pageCommentEvent(world, verb, comment);
  // Instagram tells of new comments only.
  const post = world.posts.find(comment.postId ?? '');
  if (post?.account.network !== 'instagram' || verb !== 'add') return undefined;
  const { id, account, author, text, parentId } = comment;
  const from = { id: author.id, username: author.handle };
  const media = { id: post.id, media_product_type: productTypeOf(post) };
  return { account, entry: changeEntry(world, 'comments', { id, text, parent_id: parentId, from, media }) };
}

export function messageEvent(world: World, message: Message): MetaEvent | undefined {
  const { id: mid, account, visitor, isOwn, attachment, unsent } = message;
  const isInstagram = account.network === 'instagram';
  // Only Instagram tells of a message that was unsent.
  if (isInstagram ? !pageSettingsOf(world, account).allowsInstagramMessages : unsent) return undefined;
  const content = {
    text: message.text || undefined,
    attachments: attachment && [{ type: attachment.type, payload: { url: attachment.url } }],
    ...(!isInstagram && { app_id: message.clientId, metadata: message.metadata }),
  };
  const event = {
    sender: { id: isOwn ? account.id : visitor.id },
    recipient: { id: isOwn ? visitor.id : account.id },
    timestamp: unsent ? world.now() : message.sentAt,
    message: { mid, is_echo: isOwn || undefined, ...(unsent ? { is_deleted: true } : content) },
  };
  const field = isOwn && !isInstagram ? 'message_echoes' : 'messages';
  return { account, field, entry: { time: world.now(), messaging: [event] } };
}

function pageCommentEvent(world: World, verb: CommentChange, comment: Comment): MetaEvent | undefined {
  const { id, account, author, postId, parentId } = comment;
  const common = {
    verb,
    message: verb === 'remove' ? undefined : comment.text,
    created_time: unixSeconds(verb === 'add' ? comment.writtenAt : world.now()),
  };
  if (!postId) {
    const entry = changeEntry(world, 'mention', { item: 'post', post_id: id, ...common });
    return parentId ? undefined : { account, field: 'mention', entry };
  }
  const post = graphIdOf({ account, id: postId });
  const from = { id: author.id, name: author.name };
  const value = {
    item: 'comment',
    comment_id: id,
    post_id: post,
    parent_id: parentId ?? post,
    from,
    ...common,
  };
  return { account, field: 'feed', entry: changeEntry(world, 'feed', value) };
}

function changeEntry(world: World, field: string, value: object) {
  return { time: unixSeconds(world.now()), changes: [{ field, value }] };
}
