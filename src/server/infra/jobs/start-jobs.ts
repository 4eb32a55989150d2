import { sql } from 'drizzle-orm';
import type { PgBoss } from 'pg-boss';
import type { OnStop } from '../cleanup.ts';
import type { Config } from '../config.ts';
import type { Db } from '../db/database.ts';
import type { Log } from '../log.ts';
import { repeat, type Stop } from '../repeat.ts';
import { defineQueues, startBoss } from './boss.ts';
import type { QueuedJob, ScheduledJob } from './job.ts';
import type { Queue } from './queue.ts';
import type { QueueName } from './queues.ts';
import { workQueue } from './work-queue.ts';

const WAKE_EVERY_MS = 500;
// A scheduled job that fails is not retried, since its next time comes soon enough.
const SCHEDULED_QUEUE = { heartbeatSeconds: 10, retryLimit: 0 };

export async function startJobs<Services extends { config: Config; db: Db; log: Log; queue: Queue }>(
  services: Services,
  jobs: { queued: Record<QueueName, QueuedJob<Services>>; scheduled: Record<string, ScheduledJob<Services>> },
  onStop: OnStop,
): Promise<void> {
  const { config, db, log, queue } = services;
  const [queued, scheduled] = [Object.entries(jobs.queued), Object.entries(jobs.scheduled)];
  // No other process can open the embedded database, so any job that is running there was cut off by a kill.
  const isOnlyProcess = !config.DATABASE_URL;
  const takenOver = isOnlyProcess
    ? [...queued, ...scheduled]
    : queued.filter(([, job]) => job.takeOverAtStart);

  await failRunningJobs(services, new Set(takenOver.map(([name]) => name)));
  await defineSchedules(queue.boss, scheduled);

  // An instance of its own, so that only workers keep the schedules and look for missed heartbeats.
  const superviseSeconds = isOnlyProcess ? 60 : 5;
  const boss = await startBoss(queue.boss.getDb(), log, {
    migrate: false,
    superviseIntervalSeconds: superviseSeconds,
    monitorIntervalSeconds: superviseSeconds,
    // The schedules pause for up to this long when the worker that keeps them ends.
    cronMonitorIntervalSeconds: 10,
    maintenanceIntervalSeconds: 600,
  });
  onStop(() => boss.stop({ graceful: false }));

  const stops: Stop[] = [];
  onStop(async () => {
    await Promise.all(stops.map((stop) => stop()));
  });
  const working = { boss, db, log };
  for (const [name, { concurrency, run }] of queued)
    stops.push(
      await workQueue(working, { name, concurrency, run: (id, attempt) => run(services, id, attempt) }),
    );
  for (const [name, { run }] of scheduled)
    stops.push(
      await workQueue(working, {
        name,
        concurrency: 1,
        async run() {
          await run(services);
        },
      }),
    );
  onStop(repeat({ name: 'Looking for jobs', everyMs: WAKE_EVERY_MS, log }, () => wakeWorkers(boss, db)));
}

async function defineSchedules(
  boss: PgBoss,
  jobs: [string, Omit<ScheduledJob<never>, 'run'>][],
): Promise<void> {
  await defineQueues(boss, Object.fromEntries(jobs.map(([name]) => [name, SCHEDULED_QUEUE])));
  const stored = await boss.getSchedules();
  for (const [name, { cron, atStart }] of jobs) {
    if (!stored.some((schedule) => schedule.name === name && schedule.cron === cron))
      await boss.schedule(name, cron, {}, { precision: 'second' });
    if (atStart) await boss.send(name, {});
  }
}

/** pg-boss then retries them as it does any failed job. */
async function failRunningJobs({ db, queue }: { db: Db; queue: Queue }, names: Set<string>): Promise<void> {
  const { rows } = await db.execute<{ name: string; id: string }>(
    sql`select name, id from pgboss.job where state = 'active'`,
  );
  for (const { name, id } of rows) if (names.has(name)) await queue.boss.fail(name, id);
}

/** One query for all queues. Left to pg-boss, each of some fifty workers would poll for itself. */
async function wakeWorkers(boss: PgBoss, db: Db): Promise<void> {
  const { rows } = await db.execute<{ name: string; ready: number }>(sql`
    select name, count(*)::int as ready from pgboss.job
    where state < 'active' and not blocked and start_after <= now() group by name`);
  for (const { name, ready } of rows) {
    const idle = boss.getWipData().filter((worker) => worker.name === name && worker.count === 0);
    for (const { id } of idle.slice(0, ready)) boss.notifyWorker(id);
  }
}
