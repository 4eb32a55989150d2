import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { findRecord } from './records.ts';

const likes = (world: World) => world.journal.table<string>('bluesky.likes');

/** The address of the account's like of a post, if it has one. */
export function likeOf(world: World, account: Account, subject: string): string | undefined {
  return findRecord(world, likes(world).get(`${account.id}/${subject}`) ?? '')?.uri;
}

/** Notes a like that has just been written or deleted. As in the app, a second like of one post is ignored. */
export function applyLike(world: World, account: Account, subject: string, uri: string): void {
  if (!likeOf(world, account, subject)) likes(world).put(`${account.id}/${subject}`, uri);
  const comment = world.comments.find(subject);
  if (comment?.account.id !== account.id) return;
  world.comments.save({ ...comment, liked: likeOf(world, account, subject) !== undefined });
}
