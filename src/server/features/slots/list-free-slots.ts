import type { Received } from '../../../contract/index.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { slotTimes } from '../../../domain/posts/slot-times.ts';
import { slotsForAll, takesSlot } from '../../../domain/posts/weekly-slots.ts';
import { addDays } from '../../../domain/time/dates.ts';
import { after } from '../../../domain/time/durations.ts';
import { dateIn, startOfDay, wallClocks } from '../../../domain/time/wall-clock.ts';
import type { Actor } from '../access/actor.ts';
import { takenTimes } from '../posts/taken-times.ts';
import type { Services } from '../services.ts';
import { slotsOf } from './account-slots.ts';
import { NOTICE } from './free-slots.ts';

/** A draft takes its slot here, so that a program which plans in drafts does not fill one twice. */
export async function listFreeSlots(
  { db, clock }: Services,
  { workspace }: Actor,
  { channelIds, from, days }: Received<'GET /api/slots/free', 'query'>,
) {
  const { timeZone } = workspace;
  const first = from ?? dateIn(clock(), timeZone);
  const [start, end] = [startOfDay(first, timeZone), startOfDay(addDays(first, days), timeZone)];
  const accounts = await slotsOf(db, workspace.id, channelIds);
  const taken = await takenTimes(db, workspace.id, {
    start,
    end,
    channelIds: accounts.map(({ channelId }) => channelId),
  });
  const soonest = after(clock(), NOTICE);
  const local = wallClocks(timeZone, start, end);
  return {
    timeZone,
    slots: slotTimes(slotsForAll(accounts), timeZone, start, end)
      .filter((time) => time > soonest.getTime() && !taken.some(({ at }) => takesSlot(at.getTime(), time)))
      .map(local),
    taken: [...groupBy(taken, ({ at }) => local(at.getTime()))].map(([time, rows]) => ({
      time,
      networks: [...new Set(rows.map(({ network }) => network))],
    })),
  };
}
