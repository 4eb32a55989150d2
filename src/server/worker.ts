import { HOUR, SECOND } from '../domain/time.ts';
import { deliver } from './features/publishing/deliver.ts';
import { sweepDue } from './features/publishing/due.ts';
import type { Services } from './features/services.ts';
import { withCleanup } from './infra/cleanup.ts';
import { recordWorkerSeen } from './infra/health.ts';
import { repeat } from './infra/repeat.ts';
import { upkeep } from './workflows/upkeep.ts';

const DELIVERIES_AT_ONCE = 100;

/** Starts everything that happens with no page open. Stopping waits for the calls in flight. */
export function startWorker(services: Services) {
  const { db, queue, clock, log } = services;
  return withCleanup(async (onStop) => {
    onStop(await queue.work('deliver', DELIVERIES_AT_ONCE, (id) => deliver(services, id)));
    // Health follows the sweep, so a worker that runs but cannot reach the database counts as down.
    const sweep = async () => {
      await sweepDue(services);
      await recordWorkerSeen(db, clock());
    };
    await sweep();
    onStop(repeat({ name: 'The sweep for due posts', everyMs: 5 * SECOND, log }, sweep));
    onStop(repeat({ name: 'Upkeep', everyMs: HOUR, log, startNow: true }, () => upkeep(services)));
    return {};
  });
}
