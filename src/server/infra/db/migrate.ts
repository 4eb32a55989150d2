import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import type pg from 'pg';
import { rootMessage, SetupError } from '../errors.ts';

const MIGRATION_LOCK = "hashtext('chapisha migrations')";

/** Applies pending migrations in one transaction, one process at a time. */
export async function migrateDatabase(pool: pg.Pool, migrationsFolder: string): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query(`select pg_advisory_lock(${MIGRATION_LOCK})`);
    await migrate(drizzle(client), { migrationsFolder });
    await client.query(`select pg_advisory_unlock(${MIGRATION_LOCK})`);
    client.release();
  } catch (error) {
    client.release(true);
    throw new SetupError(`The database could not be upgraded, and was left as it was: ${rootMessage(error)}`);
  }
}
