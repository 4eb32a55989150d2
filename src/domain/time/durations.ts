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

const pad = (count: number, digits = 2) => String(Math.floor(count)).padStart(digits, '0');

/** `toISOString` for thousands of times, several times as fast when they come in order. */
export function isoTimes(): (time: number) => string {
  let [midnight, date] = [NaN, ''];
  return (time) => {
    if (!(time >= midnight && time < midnight + DAY)) {
      midnight = Math.floor(time / DAY) * DAY;
      date = new Date(midnight).toISOString().slice(0, 10);
    }
    const ms = time - midnight;
    return `${date}T${pad(ms / HOUR)}:${pad((ms % HOUR) / MINUTE)}:${pad((ms % MINUTE) / SECOND)}.${pad(ms % SECOND, 3)}Z`;
  };
}
