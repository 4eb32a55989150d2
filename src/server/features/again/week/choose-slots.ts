import { groupBy } from '../../../../domain/group-by.ts';
import { occasionsBetween, type Occasion } from '../../../../domain/planning/occasions.ts';
import { spread } from '../../../../domain/posts/repeats.ts';
import { addDays, type DateRange } from '../../../../domain/time/dates.ts';
import { dateIn, startOfDay } from '../../../../domain/time/wall-clock.ts';
import type { Db } from '../../../infra/db/database.ts';
import type { Workspace } from '../../workspaces/workspaces.ts';
import { emptySlots } from '../empty-slots.ts';

export interface WeekSlot {
  time: Date;
  occasion?: Occasion | undefined;
}

/** At most `most` of these days' empty slots, in order: one for each occasion, and the rest evenly apart. */
export async function chooseSlots(
  db: Db,
  workspace: Workspace,
  channelIds: string[],
  { from, to }: DateRange,
  most: number,
): Promise<WeekSlot[]> {
  const { timeZone } = workspace;
  const span = { from: startOfDay(from, timeZone), to: startOfDay(addDays(to, 1), timeZone) };
  const empty = await emptySlots(db, workspace, channelIds, span);
  // A greeting on a guessed date can be a day early, which offends.
  const occasions = occasionsBetween(from, to).filter(({ estimated }) => !estimated);
  const marked = [...groupBy(empty, (time) => dateIn(time, timeZone))]
    .flatMap(([day, [time]]) => {
      const occasion = occasions.find(({ date }) => date === day);
      return time && occasion ? { time, occasion } : [];
    })
    .slice(0, most);
  const plain = empty.filter((time) => !marked.some((one) => one.time === time));
  return [...marked, ...spread(plain, most - marked.length).map((time) => ({ time }))].toSorted(
    (a, b) => a.time.getTime() - b.time.getTime(),
  );
}
