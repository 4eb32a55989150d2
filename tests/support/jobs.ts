import { once } from 'node:events';
import { sql } from 'drizzle-orm';
import { workQueue } from '../../src/server/infra/jobs/work-queue.ts';
import { QUEUED_JOBS, SCHEDULED_JOBS } from '../../src/server/jobs.ts';

/** Runs background jobs on demand, for a server that has no worker. */
export function jobControls(servicesOf: () => any) {
  let caughtUpTo: number | undefined;

  /** pg-boss goes by the database's time, so its waits are shortened by as much as the test's clock has moved. */
  async function catchUp({ db, clock }) {
    const now = clock().getTime();
    const passed = now - (caughtUpTo ?? now);
    caughtUpTo = now;
    if (passed > 0)
      await db.execute(
        sql`update pgboss.job set start_after = start_after - ${`${passed} ms`}::interval where state = 'retry'`,
      );
  }

  return {
    /** Works a queue until none of its jobs is ready, or until `stop` stops the worker. */
    async runJobs(name: keyof typeof QUEUED_JOBS, stop = new AbortController().signal) {
      const services = servicesOf();
      const { boss } = services.queue;
      await catchUp(services);
      const stopped = once(stop, 'abort');
      const run = (id, attempt) => QUEUED_JOBS[name].run(services, id, attempt);
      const stopWorker = await workQueue({ ...services, boss }, { name, concurrency: 1, run });
      await Promise.race([boss.drain(name), stopped]).finally(stopWorker);
    },

    runScheduled: (name: string) => SCHEDULED_JOBS[name].run(servicesOf()),

    /** Fails a queue's running jobs, as pg-boss does when their heartbeats stop, and skips the wait for the retry. */
    async missHeartbeats(name: string) {
      const {
        db,
        queue: { boss },
      } = servicesOf();
      const running = (await boss.findJobs(name)).filter(({ state }) => state === 'active');
      await boss.fail(name, running);
      await db.execute(
        sql`update pgboss.job set start_after = now() where name = ${name} and state = 'retry'`,
      );
    },
  };
}
