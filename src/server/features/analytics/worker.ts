import PQueue from 'p-queue';
import { SECOND } from '../../../domain/time/durations.ts';
import type { OnStop } from '../../infra/cleanup.ts';
import { repeat } from '../../infra/repeat.ts';
import type { Services } from '../services.ts';
import { dueReads } from './collector/collect.ts';
import { enrol } from './collector/enrol.ts';
import { FORGET_EVERY, forgetFigures } from './collector/forget.ts';

const CHANNELS_AT_ONCE = 8;

export async function startCollecting(services: Services, onStop: OnStop): Promise<void> {
  const { log } = services;
  const reading = new PQueue({ concurrency: CHANNELS_AT_ONCE });
  onStop(() => {
    reading.clear();
    return reading.onIdle();
  });

  // A round does not wait for its reads, so that a slow channel delays no other.
  async function round() {
    if (reading.size > 0) return;
    for (const read of await dueReads(services)) {
      reading.add(read).catch((error: unknown) => log.error({ err: error }, 'Reading figures failed'));
    }
  }
  async function upkeep() {
    await forgetFigures(services);
    await enrol(services, 'all');
  }
  onStop(repeat({ name: 'Collecting figures', everyMs: 15 * SECOND, log }, round));
  onStop(repeat({ name: 'The upkeep of figures', everyMs: FORGET_EVERY, log, startNow: true }, upkeep));
}
