import { sql } from 'drizzle-orm';
import type pg from 'pg';
import { fromDrizzle, type Db as BossDb } from 'pg-boss';
import type { Db } from '../db/database.ts';
import { isUniqueViolation } from '../errors.ts';
import type { Log } from '../log.ts';
import { defineQueues, startBoss } from './boss.ts';
import { QUEUES, type QueueName } from './queues.ts';

export type Queue = Awaited<ReturnType<typeof openQueue>>;

/** A job holds only the id of the row that it works on, and is queued in the caller's transaction. */
export async function openQueue(pool: pg.Pool, log: Log) {
  const start = () => startBoss(bossDb(pool), log, { supervise: false, schedule: false });
  // When several processes start on a new database, one installs pg-boss's tables and the others try again.
  const boss = await start().catch((error: unknown) => {
    if (!isUniqueViolation(error)) throw error;
    return start();
  });
  await defineQueues(boss, QUEUES);

  /** Skips an id that already has a waiting or running job. Returns how many jobs it added. */
  async function add(db: Db, name: QueueName, ids: string[]): Promise<number> {
    if (ids.length === 0) return 0;
    // Sorted, so that two transactions with the same ids cannot deadlock.
    const jobs = [...new Set(ids)].toSorted().map((id) => ({ data: { id }, singletonKey: id }));
    const added = await boss.insert(name, jobs, { db: fromDrizzle(db, sql), returnId: true });
    return added?.length ?? 0;
  }

  /** A job that is running has its signal aborted at its next heartbeat. */
  async function cancel(db: Db, name: QueueName, ids: string[]): Promise<void> {
    if (ids.length === 0) return;
    await db.execute(
      sql`delete from pgboss.job where name = ${name} and singleton_key in ${ids} and state <= 'active'`,
    );
  }

  /** Replaces any waiting or running job with a new one, which is sure to see the caller's changes. */
  async function restart(db: Db, name: QueueName, ids: string[]): Promise<void> {
    // Repeated only if another transaction queues one of these jobs between the two statements.
    do await cancel(db, name, ids);
    while ((await add(db, name, ids)) < new Set(ids).size);
  }

  return { add, cancel, restart, boss, stop: () => boss.stop({ graceful: false }) };
}

const bossDb = (pool: pg.Pool): BossDb => ({
  async executeSql(text, values) {
    // Several statements in one text give one result each.
    const results = [await pool.query(text, values)].flat();
    return { rows: results.flatMap((result): unknown[] => result.rows) };
  },
});
