import { setTimeout as delay } from 'node:timers/promises';
import { SECOND } from '../../../domain/time/durations.ts';
import type { OnStop } from '../../infra/cleanup.ts';
import { recordWorkerSeen } from '../../infra/health.ts';
import { repeat } from '../../infra/repeat.ts';
import type { Services } from '../services.ts';
import { createDispatcher } from './dispatcher.ts';
import { flushMetrics } from './metrics.ts';

const BUSY_PAUSE = 40;
const IDLE_PAUSE = 160;
const FAULT_PAUSE = SECOND;
const HEARTBEAT = 5 * SECOND;
/** This many deliveries in flight are a burst. */
const BURST = 50;

export async function startPublishing(services: Services, onStop: OnStop) {
  const { db, clock, log } = services;
  const dispatcher = createDispatcher(services);
  let seenAt = -Infinity;

  // Health follows the rounds, so a worker that runs but cannot take posts counts as down.
  async function round() {
    const wasBusy = await dispatcher.round();
    if (performance.now() - seenAt >= HEARTBEAT) {
      await recordWorkerSeen(db, clock());
      seenAt = performance.now();
    }
    return wasBusy;
  }

  onStop(async () => {
    await dispatcher.idle();
    await flushMetrics(services);
  });
  // Not a whole round: the backlog that it took on could crowd out this write, and so fail the start.
  await recordWorkerSeen(db, clock());
  onStop(
    repeat({ name: 'Taking due posts', everyMs: BUSY_PAUSE, log }, async () => {
      try {
        if (!(await round())) await delay(IDLE_PAUSE);
      } catch (error) {
        await delay(FAULT_PAUSE);
        throw error;
      }
    }),
  );
  onStop(repeat({ name: 'Storing metrics', everyMs: HEARTBEAT, log }, () => flushMetrics(services)));
  return { isInBurst: () => dispatcher.inFlight() >= BURST };
}
