import type { Comment } from '../../core/comment-store.ts';
import { isTopLevel } from '../../core/comments.ts';
import type { Post } from '../../core/posts.ts';
import type { World } from '../../core/world.ts';
import type { Account, Person } from '../profiles.ts';

/** On Threads an account's posts, its visitors' replies and its answers to them are one kind of object. */
export type Entry = Pick<Post, 'id' | 'text' | 'media' | 'publishedAt' | 'replyTo'> & {
  author: Person;
  /** The first post of the conversation that a reply is in. */
  rootId?: string;
  /** It has one of the next two fields. */
  post?: Post;
  comment?: Comment;
};

/** To an account, whatever was not written by it or to it does not exist. */
export function findEntry(world: World, account: Account, id: string): Entry | undefined {
  const post = world.posts.find(id);
  if (post?.account.id === account.id) return entryOfPost(post);
  const comment = world.comments.find(id);
  return comment?.account.id === account.id ? entryOfComment(world, comment) : undefined;
}

export function entryOfPost(post: Post): Entry {
  return { ...post, post, author: post.account, rootId: post.threadId };
}

export function entryOfComment(world: World, comment: Comment): Entry {
  const { id, text, author, postId, parentId, writtenAt: publishedAt } = comment;
  const replyTo = parentId ?? postId;
  const rootId = replyTo && rootOf(world, comment);
  return { id, text, author, comment, publishedAt, replyTo, rootId, media: [] };
}

export function repliesTo(world: World, { id, post }: Entry): Entry[] {
  const comments = world.comments.under({ id }).filter((comment) => !post || isTopLevel(comment));
  const parts = post ? world.posts.repliesTo(post) : [];
  return [...parts.map(entryOfPost), ...comments.map((comment) => entryOfComment(world, comment))];
}

/** Every level of replies. Under a first post, that includes the replies to one that was deleted. */
export function conversationOf(world: World, entry: Entry): Entry[] {
  const { post, replyTo } = entry;
  if (!post || replyTo)
    return repliesTo(world, entry).flatMap((reply) => [reply, ...conversationOf(world, reply)]);
  const parts = world.posts.newestOf(post.account).filter(({ threadId }) => threadId === post.id);
  const comments = [post, ...parts].flatMap((part) => world.comments.under(part));
  return [...parts.map(entryOfPost), ...comments.map((comment) => entryOfComment(world, comment))];
}

// Every id has 19 digits, so they sort as text.
export function newestFirst(entries: Entry[]): Entry[] {
  return entries.toSorted((a, b) => b.publishedAt - a.publishedAt || (a.id < b.id ? 1 : -1));
}

function rootOf(world: World, { id, postId, parentId }: Comment): string {
  if (postId) return world.posts.find(postId)?.threadId ?? postId;
  const parent = world.comments.find(parentId ?? '');
  return parent ? rootOf(world, parent) : (parentId ?? id);
}
