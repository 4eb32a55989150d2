import { dateIn } from '../../../domain/time/wall-clock.ts';
import { knownTimeZone } from '../../shared/session/session.ts';
import { periodOf, usualView } from './periods.ts';

/** The days that the calendar asks for when its address names none. */
export function firstPeriod() {
  const { first, days } = periodOf(usualView(), dateIn(new Date(), knownTimeZone()));
  return { from: first, days };
}
