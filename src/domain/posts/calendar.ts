import type { PostStatus } from './delivery.ts';

/** Six weeks, which is the most that a month's grid shows. */
export const MAX_CALENDAR_DAYS = 42;
export const MAX_CALENDAR_POSTS = 5000;
/** What a plan without the calendar sees, today included. */
export const GLIMPSE_DAYS = 7;

/** Whether a post can be given another time and nothing else about it changes. */
export function isMovable(status: PostStatus): boolean {
  return status === 'draft' || status === 'scheduled' || status === 'held';
}
