import type { Account } from '../networks/profiles.ts';
import type { Post } from './posts.ts';
import { scatter } from './scatter.ts';
import { DAY, HOUR, nairobiTime, SECOND } from './time.ts';
import type { World } from './world.ts';

export type Engagement = Record<
  'views' | 'reach' | 'likes' | 'comments' | 'shares' | 'saves' | 'clicks' | 'interactions',
  number
>;

const FIRST_LIKE_AFTER = 15 * SECOND;
const HALF_OF_LIKES_AFTER = 2 * HOUR;
// Posts do better at lunchtime, so that analytics has a best hour to find.
const LUNCH = { from: '12:00', until: '14:00', extraLikes: 45 };

/** The comments are counted. The rest follows from the post's id, hour and age, and never falls. */
export function engagementOf(world: World, post: Post): Engagement {
  const age = world.now() - post.publishedAt;
  const finalLikes = 12 + (scatter(post.id) % 50) + (isAtLunch(post) ? LUNCH.extraLikes : 0);
  const likes = age < FIRST_LIKE_AFTER ? 0 : Math.ceil((finalLikes * age) / (age + HALF_OF_LIKES_AFTER));
  return figuresFor(likes, world.comments.under(post).length);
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
