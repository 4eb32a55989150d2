import { PROFILES, type Account } from '../networks/profiles.ts';
import type { Comment, CommentChange } from './comment-store.ts';
import { nextId } from './counters.ts';
import type { Post } from './posts.ts';
import type { World } from './world.ts';

type Draft = Pick<Comment, 'author' | 'text' | 'inApp'> & Partial<Pick<Comment, 'id' | 'writtenAt'>>;
type Parent = Pick<Comment, 'id' | 'account' | 'postId' | 'parentId'>;

export const isOwn = ({ author, account }: Comment) => author.id === account.id;
export const isTopLevel = ({ parentId }: Comment) => parentId === undefined;

export function firstCommentsOn(world: World, post: Post): Comment[] {
  return world.comments.under(post).filter((comment) => isOwn(comment) && isTopLevel(comment));
}

export function takesComments({ format, commentsOff }: Post): boolean {
  return format !== 'story' && !commentsOff;
}

export function addComment(world: World, { id: postId, account }: Post, draft: Draft): Comment {
  return add(world, { account, postId }, draft);
}

export function addMention(world: World, account: Account, draft: Draft): Comment {
  return add(world, { account }, draft);
}

export function addReply(world: World, { id, account, postId, parentId }: Parent, draft: Draft): Comment {
  const parent = PROFILES[account.network].repliesArePosts ? id : (parentId ?? id);
  return add(world, { account, postId, parentId: parent, answers: id }, draft);
}

export function editComment(world: World, comment: Comment, text: string): void {
  announce(world, 'edited', { ...comment, text, editedAt: world.now() });
}

export function hideComment(world: World, comment: Comment, hidden: boolean): void {
  if (hidden !== (comment.hidden ?? false))
    announce(world, hidden ? 'hide' : 'unhide', { ...comment, hidden });
}

export function removeComment(world: World, comment: Comment): void {
  announce(world, 'remove', { ...comment, deleted: true });
}

function add(
  world: World,
  place: Pick<Comment, 'account' | 'postId' | 'parentId' | 'answers'>,
  draft: Draft,
) {
  const serial = nextId(world);
  const { author, writtenAt = world.now() } = draft;
  const id = PROFILES[place.account.network].commentId?.(serial, { ...place, author, writtenAt }) ?? serial;
  return announce(world, 'add', { id, ...place, ...draft, writtenAt });
}

function announce(world: World, change: CommentChange, comment: Comment): Comment {
  world.comments.save(comment);
  world.events.emit('comment', change, comment);
  return comment;
}
