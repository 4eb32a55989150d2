export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const DEFAULT_TIME_ZONE = 'Africa/Nairobi';

/** A time this far past still means "now" when a post is saved; an older one is refused. */
export const PAST_TIME_GRACE = 60 * MINUTE;

export function after(time: Date, milliseconds: number): Date {
  return new Date(time.getTime() + milliseconds);
}
