import { WEEKDAYS } from '../time/dates.ts';
import { MINUTE } from '../time/durations.ts';

/** A time of the week on the workspace's clocks. Monday is 1, and a time reads `08:00`. */
export interface WeeklySlot {
  weekday: number;
  time: string;
}

export const MAX_SLOTS_PER_DAY = 24;

/** A post within this many minutes of a slot fills it, so slots must be this far apart. */
export const SLOT_SPACING_MINUTES = 15;

/** The commute, lunch and the evening, every day. */
export const DEFAULT_SLOTS: WeeklySlot[] = WEEKDAYS.flatMap((_, index) =>
  ['08:00', '13:00', '19:00'].map((time) => ({ weekday: index + 1, time })),
);

const minuteOfWeek = ({ weekday, time }: WeeklySlot) =>
  (weekday * 24 + Number(time.slice(0, 2))) * 60 + Number(time.slice(3));

/** In the week's order, and each once. */
export function sortSlots(slots: readonly WeeklySlot[]): WeeklySlot[] {
  const distinct = new Map(slots.map((slot) => [minuteOfWeek(slot), slot]));
  return [...distinct.values()].toSorted((a, b) => minuteOfWeek(a) - minuteOfWeek(b));
}

export function problemWithSlots(slots: readonly WeeklySlot[]): string | undefined {
  const sorted = sortSlots(slots);
  for (const [index, slot] of sorted.entries()) {
    const day = WEEKDAYS[slot.weekday - 1];
    const before = sorted[index - 1];
    if (before && minuteOfWeek(slot) - minuteOfWeek(before) < SLOT_SPACING_MINUTES)
      return `${before.time} and ${slot.time} on ${day} are too close. Keep slots ${SLOT_SPACING_MINUTES} minutes apart.`;
    if (sorted[index - MAX_SLOTS_PER_DAY]?.weekday === slot.weekday)
      return `${day} can have at most ${MAX_SLOTS_PER_DAY} slots.`;
  }
  return undefined;
}

/** The slots of a post that goes to several accounts: those that they share, or else all of theirs. An account's default slots count only if none has its own. */
export function slotsForAll(accounts: readonly { isDefault: boolean; slots: WeeklySlot[] }[]): WeeklySlot[] {
  const lists = accounts.filter(({ isDefault }) => !isDefault).map(({ slots }) => slots);
  if (lists.length === 0) return DEFAULT_SLOTS;
  const all = sortSlots(lists.flat());
  const minutes = lists.map((list) => new Set(list.map(minuteOfWeek)));
  const shared = all.filter((slot) => minutes.every((own) => own.has(minuteOfWeek(slot))));
  return shared.length > 0 ? shared : all;
}

export function takesSlot(postTime: number, slotTime: number): boolean {
  return Math.abs(postTime - slotTime) < SLOT_SPACING_MINUTES * MINUTE;
}
