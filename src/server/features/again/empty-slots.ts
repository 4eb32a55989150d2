import { and, between, eq, inArray, isNull, notInArray } from 'drizzle-orm';
import { groupBy } from '../../../domain/group-by.ts';
import { datesFrom, fallsOn } from '../../../domain/posts/repeats.ts';
import { slotTimes } from '../../../domain/posts/slot-times.ts';
import { slotsForAll, takesSlot } from '../../../domain/posts/weekly-slots.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import { dateIn, parseTime } from '../../../domain/time/wall-clock.ts';
import type { Db } from '../../infra/db/database.ts';
import { deliveries } from '../posts/tables.ts';
import { slotsOf } from '../slots/account-slots.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { repeats, showings } from './tables.ts';

/**
 * The slots of these accounts that may be filled unasked, from `from` up to, but without, `to`. Nobody chose the
 * three default slots a day, so of those only one is given, and only on a day without a post.
 */
export async function emptySlots(
  db: Db,
  { id, timeZone }: Workspace,
  channelIds: string[],
  { from, to }: { from: Date; to: Date },
): Promise<Date[]> {
  const accounts = await slotsOf(db, id, channelIds);
  const onThese = and(eq(deliveries.workspaceId, id), inArray(deliveries.channelId, channelIds));
  const near = [after(from, -DAY), after(to, DAY)] as const;
  const posted = await db
    .selectDistinct({ at: deliveries.scheduledAt })
    .from(deliveries)
    .where(
      and(
        onThese,
        notInArray(deliveries.state, ['draft', 'cancelled']),
        between(deliveries.scheduledAt, ...near),
      ),
    );
  // If a person cancelled or moved a showing, its slot is not filled again.
  const spent = await db
    .selectDistinct({ at: showings.slotAt })
    .from(showings)
    .innerJoin(deliveries, eq(deliveries.postId, showings.postId))
    .where(
      and(
        eq(showings.workspaceId, id),
        onThese,
        inArray(showings.cause, ['pool', 'week']),
        between(showings.slotAt, ...near),
      ),
    );
  // A week is drafted before a repeat's showings exist, so their times are worked out from the rules.
  const rules = await db
    .select({ rule: repeats.rule })
    .from(repeats)
    .innerJoin(deliveries, eq(deliveries.postId, repeats.postId))
    .where(and(eq(repeats.workspaceId, id), onThese, isNull(repeats.problem)));
  const days = datesFrom(dateIn(from, timeZone), dateIn(to, timeZone));
  const promised = rules.flatMap(({ rule }) =>
    rule.kind === 'pool'
      ? []
      : days.flatMap((day) => (fallsOn(rule, day) && parseTime(`${day}T${rule.time}`, timeZone)) || []),
  );
  const taken = [...[...posted, ...spent].map(({ at }) => at), ...promised];

  const times = slotTimes(slotsForAll(accounts), timeZone, from, to).map((time) => new Date(time));
  if (accounts.some(({ isDefault }) => !isDefault))
    return times.filter((time) => !taken.some((at) => takesSlot(at.getTime(), time.getTime())));
  const busy = new Set(taken.map((at) => dateIn(at, timeZone)));
  // The last is the evening's, when most people read.
  return [...groupBy(times, (time) => dateIn(time, timeZone))].flatMap(([day, own]) =>
    busy.has(day) ? [] : own.slice(-1),
  );
}
