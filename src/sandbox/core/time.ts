export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function unixSeconds(time: number): number {
  return Math.floor(time / SECOND);
}

/** The date and time on a Nairobi clock, as `2027-01-04T12:00:00`. */
export function nairobiTime(time: number): string {
  return new Date(time + 3 * HOUR).toISOString().slice(0, 19);
}
