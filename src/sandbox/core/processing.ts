import type { Network } from '../networks/profiles.ts';
import { SECOND } from './time.ts';
import type { World } from './world.ts';

type Reads = number | 'forever';
type Job = { network: Network; readsLeft: Reads; readyAt?: number };

const USUAL_TIME = 2 * SECOND;

const plans = (world: World) => world.journal.table<Reads>('processing.plans');
const jobs = (world: World) => world.journal.table<Job>('processing.jobs');

export function planProcessing(world: World, network: Network, reads: Reads): void {
  plans(world).put(network, reads);
}

/** Processing also ends after some status reads, so that it finishes even when the clock is stopped. */
export function startProcessing(world: World, network: Network, id: string, usualReads = 1): void {
  const planned = plans(world).get(network);
  const job = planned
    ? { network, readsLeft: planned === 'forever' ? planned : planned + 1 }
    : { network, readsLeft: usualReads, readyAt: world.now() + USUAL_TIME };
  jobs(world).put(id, job);
}

export function isProcessing(world: World, id: string): boolean {
  const job = jobs(world).get(id);
  if (!job) return false;
  if (job.readsLeft === 'forever') return plans(world).get(job.network) === 'forever';
  return job.readsLeft > 0 && world.now() < (job.readyAt ?? Infinity);
}

/** Counts one status read, and tells whether it should say "processing". */
export function pollProcessing(world: World, id: string): boolean {
  const job = jobs(world).get(id);
  if (job && job.readsLeft !== 'forever' && isProcessing(world, id)) {
    jobs(world).put(id, { ...job, readsLeft: job.readsLeft - 1 });
  }
  return isProcessing(world, id);
}
