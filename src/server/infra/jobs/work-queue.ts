import { sql } from 'drizzle-orm';
import { fromDrizzle, type JobResult, type JobWithMetadata, type PgBoss } from 'pg-boss';
import type { Db } from '../db/database.ts';
import type { Log } from '../log.ts';
import type { Stop } from '../repeat.ts';
import type { JobAttempt, JobOutcome } from './job.ts';

type Job = JobWithMetadata<{ id: string }>;

interface Handler {
  name: string;
  concurrency: number;
  run: (id: string, attempt: JobAttempt) => Promise<JobOutcome | void>;
}

const WORK_OPTIONS = {
  // Workers hardly poll, because `wakeWorkers` does that for all of them with one query.
  pollingIntervalSeconds: 3600,
  // A heartbeat is also how a running job learns that it was cancelled.
  heartbeatRefreshSeconds: 1,
  includeMetadata: true,
  perJobResults: true,
} as const;

/** Runs one queue's jobs. Stopping aborts their signals and waits for them. */
export async function workQueue(
  { boss, db, log }: { boss: PgBoss; db: Db; log: Log },
  { name, concurrency, run }: Handler,
): Promise<Stop> {
  const stopping = new AbortController();

  async function attempt(job: Job): Promise<JobResult> {
    try {
      const outcome = await run(job.data.id, {
        signal: AbortSignal.any([job.signal, stopping.signal]),
        isLast: job.retryCount >= job.retryLimit,
        isStillOurs: async (within) => (await boss.touch(name, job, inDb(within))).affected > 0,
      });
      if (outcome === 'more') await requeue(job);
      return { id: job.id, status: outcome === 'retry' ? 'failed' : 'completed' };
    } catch (error) {
      // Not thrown on, because pg-boss would store the error, which may quote an address or a text.
      log.error({ err: error, id: job.data.id }, `The job ${name} failed`);
      return { id: job.id, status: 'failed' };
    }
  }

  const requeue = (job: Job) =>
    db.transaction(async (within) => {
      const { affected } = await boss.deleteJob(name, job, inDb(within));
      if (affected > 0) await boss.send(name, job.data, { singletonKey: job.data.id, ...inDb(within) });
    });

  const workerIds: string[] = [];
  while (workerIds.length < concurrency) {
    const workerId: string = await boss.work(name, WORK_OPTIONS, async (jobs: Job[]) => {
      const results = await Promise.all(jobs.map(attempt));
      // Looks for the next job at once. A scheduled job, which has no key, has none behind it.
      if (jobs.some((job) => job.singletonKey)) boss.notifyWorker(workerId);
      return results;
    });
    workerIds.push(workerId);
  }
  return async () => {
    const stopped = Promise.all(workerIds.map((id) => boss.offWork(name, { id, wait: true })));
    stopping.abort();
    await stopped;
  };
}

const inDb = (db: Db) => ({ db: fromDrizzle(db, sql) });
