import { sql } from 'drizzle-orm';
import type { Db } from './database.ts';

/** Makes transactions that give the same name take turns. It guards what has no row to lock yet. */
export async function lockName(db: Db, name: string): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`);
}
