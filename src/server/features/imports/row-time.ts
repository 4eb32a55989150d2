import { isAmbiguous, toIsoDate, type DateOrder } from '../../../domain/import/read-date.ts';
import { type Entry } from '../../../domain/import/read-entries.ts';
import { quoted } from '../../../domain/text/words.ts';
import { parseTime } from '../../../domain/time/wall-clock.ts';
import { AppError } from '../../infra/errors.ts';
import { readPostTime } from '../posts/post-time.ts';

const USUAL_TIME = '09:00';

export interface RowTime {
  time?: Date;
  problem?: string;
  note?: string;
}

/** Unlike a post saved by hand, a row whose time has just passed is refused: an import never posts at once. */
export function timeOfRow(
  { date, written }: Entry,
  order: DateOrder | undefined,
  timeZone: string,
  now: Date,
): RowTime {
  if (!date) return {};
  if (!order && isAmbiguous(date))
    return { problem: `Say whether the day or the month comes first in ${quoted(written)}.` };

  const day = toIsoDate(date, order ?? (date.month > 12 ? 'month-first' : 'day-first'));
  const time = day && parseTime(`${day}T${date.time ?? USUAL_TIME}`, timeZone);
  if (!time) {
    const reading = date.isOrderOpen && order ? `, read with the ${order.replace('-', ' ')},` : '';
    return { problem: `${quoted(written)}${reading} is a date that does not exist.` };
  }
  if (time <= now) return { time, problem: 'Its time has passed. Give it a later one.' };
  try {
    readPostTime(time.toISOString(), timeZone, now);
  } catch (error) {
    if (error instanceof AppError) return { problem: error.message };
    throw error;
  }
  return date.time ? { time } : { time, note: `It has no time of day, so it gets ${USUAL_TIME}.` };
}
