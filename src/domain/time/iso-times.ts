import { DAY, MINUTE, SECOND } from './durations.ts';

const TWO_DIGITS = Array.from({ length: 100 }, (_, count) => String(count).padStart(2, '0'));
const pad = (count: number) => TWO_DIGITS[Math.floor(count)] ?? '';

/** `toISOString` for thousands of times, several times as fast when they come in order. */
export function isoTimes(): (time: number) => string {
  const minuteOf = isoMinutes();
  return (time) => {
    const ms = time - Math.floor(time / MINUTE) * MINUTE;
    return `${minuteOf(time)}:${pad(ms / SECOND)}.${pad((ms % SECOND) / 10)}${ms % 10}Z`;
  };
}

/** The same, up to the minute: `2027-01-05T14:55`. */
export function isoMinutes(): (time: number) => string {
  let [midnight, date] = [NaN, ''];
  return (time) => {
    if (!(time >= midnight && time < midnight + DAY)) {
      midnight = Math.floor(time / DAY) * DAY;
      date = new Date(midnight).toISOString().slice(0, 11);
    }
    const minutes = Math.floor((time - midnight) / MINUTE);
    return `${date}${pad(minutes / 60)}:${pad(minutes % 60)}`;
  };
}
