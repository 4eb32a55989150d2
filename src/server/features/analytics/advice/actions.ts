import { Temporal } from 'temporal-polyfill';
import { after, MINUTE } from '../../../../domain/time/durations.ts';
import { dayOf } from '../local-days.ts';

const TIME_TO_WRITE = 15 * MINUTE;

export const compose = (query: Record<string, string> = {}) =>
  Object.keys(query).length === 0 ? '/compose' : `/compose?${new URLSearchParams(query).toString()}`;

export type Diary = ReturnType<typeof composerLinks>;

/** Turns days into links that open the composer at the workspace's best hour. */
export function composerLinks(now: Date, timeZone: string, hour: number) {
  const timeOn = (date: string) =>
    new Date(
      Temporal.PlainDate.from(date).toPlainDateTime({ hour }).toZonedDateTime(timeZone).epochMilliseconds,
    );
  const today = dayOf(now, timeZone);
  const firstDay = timeOn(today.toString()) >= after(now, TIME_TO_WRITE) ? today : today.add({ days: 1 });
  return {
    timeZone,
    hour,
    today: today.toString(),
    /** The first day on which that hour is still to come. */
    firstDay: firstDay.toString(),
    /** Monday is 0. */
    next: (weekday: number) => firstDay.add({ days: (weekday + 8 - firstDay.dayOfWeek) % 7 }).toString(),
    composeOn: (date: string) => compose({ at: timeOn(date).toISOString() }),
  };
}
