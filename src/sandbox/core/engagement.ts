import type { Account } from '../networks/profiles.ts';
import { ownCommentsOn, type Comment } from './comments.ts';
import type { Post } from './posts.ts';
import { DAY, HOUR, MINUTE, nairobiTime, SECOND } from './time.ts';
import type { World } from './world.ts';

export type Engagement = Record<
  'views' | 'reach' | 'likes' | 'comments' | 'shares' | 'saves' | 'clicks' | 'interactions',
  number
>;

const FIRST_LIKE_AFTER = 15 * SECOND;
const HALF_OF_LIKES_AFTER = 2 * HOUR;
// Posts do better at lunchtime, so that analytics has a best hour to find.
const LUNCH = { from: '12:00', until: '14:00', extraLikes: 45 };
const COMMENTS = [
  { after: 40 * SECOND, text: 'Sample comment: this looks great!' },
  { after: 12 * MINUTE, text: 'Sample comment: how much is it?' },
  { after: HOUR, text: 'Sample comment: do you deliver?' },
  { after: 5 * HOUR, text: 'Sample comment: asante sana.' },
  { after: DAY, text: 'Sample comment: what time do you open?' },
];

/** A function of the post's id, hour and age alone: nothing is stored, and no figure ever falls. */
export function engagementOf(world: World, post: Post): Engagement {
  const age = world.now() - post.publishedAt;
  const finalLikes = 12 + (scatter(post.id) % 50) + (isAtLunch(post) ? LUNCH.extraLikes : 0);
  const likes = age < FIRST_LIKE_AFTER ? 0 : Math.ceil((finalLikes * age) / (age + HALF_OF_LIKES_AFTER));
  return figuresFor(likes, commentsOn(world, post).length);
}

export function commentsOn(world: World, post: Post): Comment[] {
  return [...ownCommentsOn(world, post), ...visitorCommentsOn(world, post)].toSorted(
    (a, b) => a.writtenAt - b.writtenAt,
  );
}

export function visitorCommentsOn(world: World, post: Post): Comment[] {
  return COMMENTS.slice(0, 1 + (scatter(post.id) % COMMENTS.length))
    .map(({ after, text }, index) => ({
      id: `${post.id}${index}`,
      authorId: `${post.id}${index}`,
      author: `sample_visitor_${index + 1}`,
      text,
      writtenAt: post.publishedAt + after,
    }))
    .filter(({ writtenAt }) => writtenAt <= world.now());
}

/** A whole account's figures for the UTC day around `time`. They do not depend on its posts. */
export function dailyEngagementOf(account: Account, time: number): Engagement {
  const likes = 5 + (scatter(`${account.id}/${Math.floor(time / DAY)}`) % 40);
  return figuresFor(likes, Math.floor(likes / 6));
}

export const NEW_FOLLOWERS_A_DAY = 2;

export function followersOf(account: Account, time: number): number {
  const days = Math.max(0, Math.floor((time - Date.UTC(2026, 0, 1)) / DAY));
  return 300 + (scatter(account.id) % 900) + days * NEW_FOLLOWERS_A_DAY;
}

function isAtLunch({ publishedAt }: Post): boolean {
  const time = nairobiTime(publishedAt).slice(11);
  return time >= LUNCH.from && time < LUNCH.until;
}

function figuresFor(likes: number, comments: number): Engagement {
  const shares = Math.floor(likes / 7);
  const saves = Math.floor(likes / 5);
  return {
    views: likes * 23,
    reach: likes * 16,
    likes,
    comments,
    shares,
    saves,
    clicks: Math.floor(likes / 2),
    interactions: likes + comments + shares + saves,
  };
}

/** FNV-1a, so that neighbouring ids get unlike figures. */
function scatter(text: string): number {
  let hash = 0x811c9dc5;
  for (const byte of Buffer.from(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}
