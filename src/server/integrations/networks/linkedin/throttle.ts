import { z } from 'zod';
import { DAY } from '../../../../domain/time/durations.ts';
import { hasRemedy } from '../outcome.ts';
import type { Sending } from '../publisher.ts';
import { addProgress } from '../uploads.ts';
import { dayIsSpent, THROTTLED } from './errors.ts';

// The usual waits between this many tries come to about five minutes.
const MOST_THROTTLES = 5;

const stored = z.object({ throttledAt: z.array(z.number()).default([]) });

/** LinkedIn may not say which limit was met. One that lasts is the day's, which a few more tries would not outlast. */
export async function withDailyLimit<Result>(sending: Sending, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!hasRemedy(error, 'retry') || error.code !== THROTTLED) throw error;
    const now = sending.now().getTime();
    const today = stored.parse(sending.progress()).throttledAt.filter((at) => at >= now - (now % DAY));
    await addProgress(sending, { throttledAt: [...today, now] });
    throw today.length + 1 < MOST_THROTTLES ? error : dayIsSpent(sending.now());
  }
}
