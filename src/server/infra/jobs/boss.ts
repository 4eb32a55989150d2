import { PgBoss, type ConstructorOptions, type Db, type QueueOptions } from 'pg-boss';
import type { Log } from '../log.ts';

const DAY_IN_SECONDS = 86_400;

/** Heartbeats find dead workers, so there is no need to cut a slow job short. */
const FOR_EVERY_QUEUE = { expireInSeconds: DAY_IN_SECONDS, deleteAfterSeconds: 60 };

export async function startBoss(db: Db, log: Log, options: ConstructorOptions): Promise<PgBoss> {
  const boss = new PgBoss({
    db,
    registerInstance: false,
    openTelemetry: { enabled: false },
    // No job depends on another.
    flowIntervalSeconds: DAY_IN_SECONDS,
    ...options,
  });
  boss.on('error', (error) => log.error({ err: error }, 'The job queue failed'));
  return boss.start();
}

/** Creates or updates the queues. Each is exclusive: it holds one unfinished job for each key. */
export async function defineQueues(boss: PgBoss, queues: Record<string, QueueOptions>): Promise<void> {
  const existing = await boss.getQueues();
  for (const [name, own] of Object.entries(queues)) {
    const options = { ...FOR_EVERY_QUEUE, ...own };
    const stored = existing.find((queue) => queue.name === name);
    if (!stored) await boss.createQueue(name, { ...options, policy: 'exclusive' });
    else if (Object.entries(options).some(([key, value]) => Reflect.get(stored, key) !== value))
      await boss.updateQueue(name, options);
  }
}
