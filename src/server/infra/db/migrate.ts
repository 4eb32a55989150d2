import { readMigrationFiles, type MigrationMeta } from 'drizzle-orm/migrator';
import type pg from 'pg';
import { rootMessage, SetupError } from '../errors.ts';
import { packagePath, packageVersion } from '../paths.ts';
import { rawTransaction } from './raw-transaction.ts';

export type Migration = Pick<MigrationMeta, 'sql' | 'folderMillis' | 'hash'>;

const LEDGER = 'drizzle.__drizzle_migrations';

export function knownMigrations(): Migration[] {
  return readMigrationFiles({ migrationsFolder: packagePath('migrations') });
}

/** Applies pending migrations in one transaction, one process at a time. */
export async function migrateDatabase(pool: pg.Pool, known = knownMigrations()): Promise<void> {
  try {
    await rawTransaction(pool, async (client) => {
      await lockSchema(client);
      await applyMigrations(client, known);
    });
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(`The database could not be upgraded, and was left as it was: ${rootMessage(error)}`);
  }
}

export async function lockSchema(client: pg.ClientBase): Promise<void> {
  await client.query("select pg_advisory_xact_lock(hashtext('chapisha migrations'))");
}

/** A migration is known by the time at which it was written. */
export async function appliedMigrations(client: pg.ClientBase | pg.Pool): Promise<number[]> {
  const ledger = await client.query('select where to_regclass($1) is not null', [LEDGER]);
  if (!ledger.rowCount) return [];
  const { rows } = await client.query<{ at: string }>(`select created_at as at from ${LEDGER} order by 1`);
  return rows.map(({ at }) => Number(at));
}

export function refuseNewer(what: string, applied: number[], known: Migration[]): void {
  if (applied.every((at, index) => at === known[index]?.folderMillis)) return;
  throw new SetupError(
    `${what} was written by a newer Chapisha than this one (${packageVersion()}). Install that release or a later one. Nothing was changed.`,
  );
}

/** Runs in the caller's transaction, so that a restore can load its rows between two migrations. */
export async function applyMigrations(client: pg.ClientBase, wanted: Migration[]): Promise<void> {
  const applied = await appliedMigrations(client);
  refuseNewer('This database', applied, wanted);
  if (applied.length === 0)
    await client.query(`create schema if not exists drizzle;
      create table if not exists ${LEDGER} (id serial primary key, hash text not null, created_at bigint)`);
  for (const { sql, hash, folderMillis } of wanted.slice(applied.length)) {
    for (const statement of sql) await client.query(statement);
    await client.query(`insert into ${LEDGER} (hash, created_at) values ($1, $2)`, [hash, folderMillis]);
  }
}

/** Drops the tables that these migrations made, and no others. */
export async function undoMigrations(client: pg.ClientBase, applied: Migration[]): Promise<void> {
  const script = applied.flatMap(({ sql }) => sql).join('\n');
  for (const [, table] of script.matchAll(/^CREATE TABLE ("\w+")/gm))
    await client.query(`drop table if exists ${table} cascade`);
  await client.query(`drop table if exists ${LEDGER}`);
}
