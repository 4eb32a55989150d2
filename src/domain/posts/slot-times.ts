import { inZone } from '../time/wall-clock.ts';
import type { WeeklySlot } from './weekly-slots.ts';

/**
 * The instants of weekly slots from `from` up to, but without, `to`. Each follows the zone's clocks:
 * one that a clock change skips comes just after the change, and one that it repeats comes once.
 */
export function slotTimes(slots: readonly WeeklySlot[], timeZone: string, from: Date, to: Date): number[] {
  const times = new Set<number>();
  const first = inZone(from, timeZone).toPlainDate();
  const days = first.until(inZone(to, timeZone).toPlainDate()).days;
  for (let passed = 0; passed <= days; passed += 1) {
    const day = first.add({ days: passed });
    const { dayOfWeek } = day;
    for (const { weekday, time } of slots) {
      if (weekday === dayOfWeek)
        times.add(day.toZonedDateTime({ timeZone, plainTime: time }).epochMilliseconds);
    }
  }
  return [...times].filter((time) => time >= from.getTime() && time < to.getTime()).toSorted((a, b) => a - b);
}
