import { drizzle, type NodePgQueryResultHKT } from 'drizzle-orm/node-postgres';
import type { PgDatabase } from 'drizzle-orm/pg-core';
import pg from 'pg';
import { SECOND } from '../../../domain/time/durations.ts';
import { withCleanup, type OnStop } from '../cleanup.ts';
import type { Config } from '../config.ts';
import { rootMessage, SetupError } from '../errors.ts';
import type { Log } from '../log.ts';
import { startEmbedded } from './embedded/start-embedded.ts';
import { migrateDatabase } from './migrate.ts';

/** The database or a transaction on it. Inside a transaction use only that: the embedded one has one connection. */
export type Db = PgDatabase<NodePgQueryResultHKT>;

export const APPLICATION_NAME = 'chapisha';

export const typedDb = (client: pg.Pool | pg.PoolClient): Db => drizzle(client, { casing: 'snake_case' });

export function openDatabase(config: Config, log: Log) {
  return withCleanup(async (onStop) => {
    const pool = await openPool(config, log, onStop);
    await migrateDatabase(pool);
    return { db: typedDb(pool), pool };
  });
}

/** The database as it is, not upgraded. */
export async function openPool(config: Config, log: Log, onStop: OnStop): Promise<pg.Pool> {
  const pool = await (config.DATABASE_URL
    ? connect(config.DATABASE_URL, onStop)
    : startEmbedded(config.DATA_DIR, log, onStop));
  return pool.on('error', (error) => log.warn({ err: error }, 'An idle database connection broke'));
}

async function connect(connectionString: string, onStop: OnStop): Promise<pg.Pool> {
  const pool = new pg.Pool({
    connectionString,
    application_name: APPLICATION_NAME,
    max: 20,
    connectionTimeoutMillis: 10 * SECOND,
    keepAlive: true,
  });
  // A connection that breaks while in use fails its query. Without a listener, it would also end the process.
  pool.on('connect', (client) => client.on('error', () => {}));
  onStop(() => pool.end());
  try {
    await pool.query('select 1');
    return pool;
  } catch (error) {
    throw new SetupError(`The database in DATABASE_URL cannot be reached: ${rootMessage(error)}`);
  }
}
