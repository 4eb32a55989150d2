import { MAILING } from '../../../domain/results/report.ts';
import { addMonths } from '../../../domain/time/dates.ts';
import { dateIn, timeOn } from '../../../domain/time/wall-clock.ts';

/** The latest month whose report's time has come. */
export function lastDueMonth(now: Date, timeZone: string): string {
  const lastMonth = addMonths(dateIn(now, timeZone).slice(0, 7), -1);
  return mailingTime(lastMonth, timeZone) <= now ? lastMonth : addMonths(lastMonth, -1);
}

/** When the report of this month goes. */
export function mailingTime(month: string, timeZone: string): Date {
  return timeOn(`${addMonths(month, 1)}-${MAILING.day}`, MAILING.time, timeZone);
}
