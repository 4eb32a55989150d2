import { addDays, daysBetween, weekdayOf } from '../time/dates.ts';
import { dateIn, timeOn } from '../time/wall-clock.ts';
import type { WeeklySlot } from './weekly-slots.ts';

/**
 * The instants of weekly slots from `from` up to, but without, `to`. Each follows the zone's clocks:
 * one that a clock change skips comes just after the change, and one that it repeats comes once.
 */
export function slotTimes(slots: readonly WeeklySlot[], timeZone: string, from: Date, to: Date): number[] {
  const times = new Set<number>();
  const first = dateIn(from, timeZone);
  const days = daysBetween(first, dateIn(to, timeZone));
  for (let passed = 0; passed <= days; passed += 1) {
    const day = addDays(first, passed);
    const dayOfWeek = weekdayOf(day) + 1;
    for (const { weekday, time } of slots) {
      if (weekday === dayOfWeek) times.add(timeOn(day, time, timeZone).getTime());
    }
  }
  return [...times].filter((time) => time >= from.getTime() && time < to.getTime()).toSorted((a, b) => a - b);
}
