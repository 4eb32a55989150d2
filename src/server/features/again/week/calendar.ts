import { addDays, weekdayOf, type DateRange } from '../../../../domain/time/dates.ts';
import { inZone } from '../../../../domain/time/in-zone.ts';
import { dateIn, startOfDay } from '../../../../domain/time/wall-clock.ts';

/** A week is drafted on the Friday before it, which leaves the weekend to look at it. */
const DAYS_BEFORE_MONDAY = 3;
const HOUR_OF_DRAFTING = 9;

/** The days that are due to be drafted: from tomorrow to Sunday, and from Friday on, to the Sunday after. */
export function daysToDraft(now: Date, timeZone: string, draftedUntil: string | null): DateRange | undefined {
  if (draftedUntil && now < nextDraftAt(draftedUntil, timeZone)) return undefined;
  const today = dateIn(now, timeZone);
  const inWeek = addDays(today, DAYS_BEFORE_MONDAY);
  return {
    from: addDays(draftedUntil && draftedUntil > today ? draftedUntil : today, 1),
    to: addDays(inWeek, 6 - weekdayOf(inWeek)),
  };
}

export function nextDraftAt(draftedUntil: string, timeZone: string): Date {
  const friday = startOfDay(addDays(draftedUntil, 1 - DAYS_BEFORE_MONDAY), timeZone);
  return new Date(inZone(friday, timeZone).with({ hour: HOUR_OF_DRAFTING }).epochMilliseconds);
}
