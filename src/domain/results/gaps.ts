import { addDays, type DateRange } from '../time/dates.ts';
import { daysIn } from './range.ts';

/** The runs of days without a post that are too long for the weekly goal, earliest first. */
export function findGaps(first: string, postsByDay: number[], weeklyGoal: number): DateRange[] {
  const runs: DateRange[] = [];
  for (const [index, posts] of postsByDay.entries()) {
    if (posts > 0) continue;
    const [date, last] = [addDays(first, index), runs.at(-1)];
    if (last?.to === addDays(date, -1)) last.to = date;
    else runs.push({ from: date, to: date });
  }
  return runs.filter((run) => daysIn(run) >= Math.ceil(7 / weeklyGoal));
}
