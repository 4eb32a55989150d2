import { sql } from 'drizzle-orm';
import PQueue from 'p-queue';
import type pg from 'pg';
import { fromDrizzle, PgBoss } from 'pg-boss';
import type { Clock } from '../clock.ts';
import type { Db } from '../db/database.ts';
import { codeOf } from '../errors.ts';
import type { Log } from '../log.ts';
import type { Stop } from '../repeat.ts';

const UNIQUE_VIOLATION = '23505';
const QUEUES = ['mail', 'generate'] as const;
type QueueName = (typeof QUEUES)[number];

/** A job carries only the id of the row that owns the work. */
interface Job {
  id: string;
  runAt: Date;
}

export type Queue = Awaited<ReturnType<typeof openQueue>>;

export async function openQueue(pool: pg.Pool, clock: Clock, log: Log) {
  // Of processes that meet a new database together, one installs the queue's tables and the others then find them.
  const boss = await startBoss(pool, log).catch((error: unknown) => {
    if (codeOf(error) !== UNIQUE_VIOLATION) throw error;
    return startBoss(pool, log);
  });

  return {
    /** Queues jobs in the caller's transaction. One that is already waiting is not queued twice. */
    async add(db: Db, name: QueueName, jobs: Job[]): Promise<void> {
      if (jobs.length === 0) return;
      // The queue keeps the database's time, which need not be ours.
      const drift = Date.now() - clock().getTime();
      const rows = jobs.map(({ id, runAt }) => ({
        data: { id },
        singletonKey: `${id}:${runAt.getTime()}`,
        startAfter: new Date(runAt.getTime() + drift),
      }));
      await boss.insert(name, rows, { db: fromDrizzle(db, sql) });
    },

    /**
     * Runs jobs side by side, so that a slow one delays no other. A job is done once it is handed
     * over: if the process then dies, the row's own sweep queues it again.
     */
    async work(name: QueueName, concurrency: number, run: (id: string) => Promise<void>): Promise<Stop> {
      const running = new PQueue({ concurrency });
      const options = { batchSize: concurrency, pollingIntervalSeconds: 0.5, burstWhenBatchFull: true };
      await boss.work<{ id: string }>(name, options, async (jobs) => {
        for (const { data } of jobs) {
          running
            .add(() => run(data.id))
            .catch((error: unknown) => log.error({ err: error, id: data.id }, `A ${name} job failed`));
        }
        await running.onSizeLessThan(concurrency);
      });
      return async () => {
        await boss.offWork(name, { wait: true });
        running.clear();
        await running.onIdle();
      };
    },

    stop: () => boss.stop({ graceful: false }),
  };
}

async function startBoss(pool: pg.Pool, log: Log): Promise<PgBoss> {
  const boss = new PgBoss({
    db: {
      async executeSql(text, values) {
        // Several statements in one text give one result each.
        const results = [await pool.query(text, values)].flat();
        return { rows: results.flatMap((result): unknown[] => result.rows) };
      },
    },
    schedule: false,
  });
  boss.on('error', (error) => log.error({ err: error }, 'The job queue failed'));
  await boss.start();
  for (const name of QUEUES) {
    await boss.createQueue(name, { policy: 'short', retryLimit: 0, deleteAfterSeconds: 600 });
  }
  return boss;
}
