import { DEFAULT_TIME_ZONE } from '../time/durations.ts';
import { inZone } from '../time/in-zone.ts';

const OPENS = 9;
const CLOSES = 17;
const FRIDAY = 5;

/** When the office next opens, or null while it is open. It knows no public holidays. */
export function nextOpening(now: Date): Date | null {
  const local = inZone(now, DEFAULT_TIME_ZONE);
  if (local.dayOfWeek <= FRIDAY && local.hour >= OPENS && local.hour < CLOSES) return null;
  let day = local.hour < OPENS ? local : local.add({ days: 1 });
  while (day.dayOfWeek > FRIDAY) day = day.add({ days: 1 });
  return new Date(day.withPlainTime({ hour: OPENS }).epochMilliseconds);
}
