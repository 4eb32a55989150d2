import type { CalendarPost } from '../../../contract/calendar.ts';
import type { AccountSlots } from '../../../contract/slots.ts';
import { occasionsBetween, type Occasion } from '../../../domain/planning/occasions.ts';
import type { PostStatus } from '../../../domain/posts/delivery.ts';
import { slotTimes } from '../../../domain/posts/slot-times.ts';
import { slotsForAll, takesSlot } from '../../../domain/posts/weekly-slots.ts';
import { addDays } from '../../../domain/time/dates.ts';
import { startOfDay, wallClocks } from '../../../domain/time/wall-clock.ts';
import type { Period } from './periods.ts';

/** A posting slot that no post has taken. */
export interface Gap {
  scheduledTime: string;
  wallClock: string;
  /** Whose slot it is, where one account is shown. */
  channelId?: string | undefined;
}

export interface Day {
  date: string;
  isToday: boolean;
  isPast: boolean;
  occasions: { name: string; isHoliday: boolean }[];
  posts: CalendarPost[];
  gaps: Gap[];
}

interface Sources {
  period: Period;
  /** Those of the chosen accounts, in any state. */
  posts: CalendarPost[];
  accounts: AccountSlots[];
  statuses: PostStatus[] | undefined;
  timeZone: string;
  now: Date;
  today: string;
}

export const timeOf = ({ wallClock }: Gap) => wallClock.slice(11);

/** Every view draws these same days, so no two can disagree about where a post belongs. */
export function layOutDays(sources: Sources): Day[] {
  const { period, posts, statuses, today } = sources;
  const occasions = occasionsBetween(period.first, addDays(period.first, period.days - 1));
  const shown = posts.filter(({ status }) => !statuses || statuses.includes(status));
  const gaps = statuses ? [] : findGaps(sources);
  return Array.from({ length: period.days }, (_, index) => {
    const date = addDays(period.first, index);
    const isOnDate = ({ wallClock }: Gap) => wallClock.startsWith(date);
    return {
      date,
      isToday: date === today,
      isPast: date < today,
      occasions: occasions.flatMap((occasion) => nameOn(date, occasion)),
      posts: shown.filter(isOnDate),
      gaps: gaps.filter(isOnDate),
    };
  });
}

function findGaps({ period, posts, accounts, timeZone, now }: Sources): Gap[] {
  const from = startOfDay(period.first, timeZone);
  const to = startOfDay(addDays(period.first, period.days), timeZone);
  const taken = posts
    .filter(({ status }) => status !== 'draft' && status !== 'failed')
    .map(({ scheduledTime }) => Date.parse(scheduledTime));
  const wallClockOf = wallClocks(timeZone, from, to);
  const channelId = accounts.length === 1 ? accounts[0]?.channelId : undefined;
  return slotTimes(slotsForAll(accounts), timeZone, from > now ? from : now, to)
    .filter((slot) => !taken.some((time) => takesSlot(time, slot)))
    .map((slot) => ({
      scheduledTime: new Date(slot).toISOString(),
      wallClock: wallClockOf(slot),
      channelId,
    }));
}

function nameOn(date: string, { name, kind, estimated, ...occasion }: Occasion): Day['occasions'] {
  const isHoliday = kind === 'holiday';
  if (date === occasion.observed) return [{ name: `${name} (day off)`, isHoliday }];
  return date === occasion.date ? [{ name: estimated ? `${name} (expected)` : name, isHoliday }] : [];
}
