import { MINUTE, SECOND } from '../../../domain/time/durations.ts';

export const FIRST_POLL = 5 * SECOND;

/** Asks less often the longer a video takes, since every question counts against a quota. */
export function pollWait(calledAt: Date, now: Date): number {
  return Math.min(MINUTE, Math.max(FIRST_POLL, Math.round((now.getTime() - calledAt.getTime()) / 4)));
}
