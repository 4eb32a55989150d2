import { nextId } from './counters.ts';
import type { Post } from './posts.ts';
import type { World } from './world.ts';

export type Comment = { id: string; authorId: string; author: string; text: string; writtenAt: number };

const comments = (world: World) => world.journal.table<Comment[]>('comments');

/** What a post's own account wrote under it. */
export function ownCommentsOn(world: World, post: Post): Comment[] {
  return comments(world).get(post.id) ?? [];
}

export function addOwnComment(world: World, post: Post, text: string): Comment {
  const { id: authorId, handle: author } = post.account;
  const comment = { id: nextId(world), authorId, author, text, writtenAt: world.now() };
  comments(world).put(post.id, [...ownCommentsOn(world, post), comment]);
  return comment;
}
