import { SECOND } from '../../../domain/time.ts';
import type { OnStop } from '../../infra/cleanup.ts';
import { recordWorkerSeen } from '../../infra/health.ts';
import { repeat } from '../../infra/repeat.ts';
import type { Services } from '../services.ts';
import { deliver } from './deliver.ts';
import { sweepDue } from './due.ts';

const DELIVERIES_AT_ONCE = 100;

export async function startPublishing(services: Services, onStop: OnStop): Promise<void> {
  const { db, queue, clock, log } = services;
  onStop(await queue.work('deliver', DELIVERIES_AT_ONCE, (id) => deliver(services, id)));
  // Health follows the sweep, so a worker that runs but cannot reach the database counts as down.
  const sweep = async () => {
    await sweepDue(services);
    await recordWorkerSeen(db, clock());
  };
  await sweep();
  onStop(repeat({ name: 'The sweep for due posts', everyMs: 5 * SECOND, log }, sweep));
}
