import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import pg from 'pg';
import { appliedMigrations } from '../../infra/db/migrate.ts';
import { rawTransaction } from '../../infra/db/raw-transaction.ts';
import { SetupError } from '../../infra/errors.ts';
import type { Spool } from './spool.ts';

const ROWS_AT_ONCE = 2000;

/**
 * Writes every table, as of one moment, to the spool. They go there first because
 * the embedded database has one connection, which must not wait for a slow reader.
 */
export function dumpRows(pool: pg.Pool, spool: Spool) {
  return rawTransaction(pool, async (client) => {
    await client.query('set transaction isolation level repeatable read, read only');
    const migrations = await appliedMigrations(client);
    const keyFingerprint = migrations.length > 0 && (await fingerprintIn(client));
    if (!keyFingerprint) throw new SetupError('There is nothing to back up: Chapisha has never run here.');

    const rows: Record<string, number> = {};
    for (const table of await tablesIn(client)) rows[table] = await dumpTable(client, table, spool);
    const media = await client.query<{ workspaceId: string; id: string }>(
      'select workspace_id as "workspaceId", id from media',
    );
    return { migrations, keyFingerprint, rows, media: media.rows };
  });
}

export async function tablesIn(client: pg.ClientBase): Promise<string[]> {
  const { rows } = await client.query<{ name: string }>(
    'select tablename as name from pg_tables where schemaname = current_schema() order by 1',
  );
  return rows.map(({ name }) => name);
}

async function fingerprintIn(client: pg.ClientBase): Promise<string | undefined> {
  const { rows } = await client.query<{ key: string }>('select key_fingerprint as key from installation');
  return rows[0]?.key;
}

async function dumpTable(client: pg.ClientBase, table: string, spool: Spool): Promise<number> {
  let count = 0;
  // Rows are read as text, because JavaScript would round large numbers.
  async function* lines() {
    for (;;) {
      const { rows } = await client.query<{ line: string }>(`fetch ${ROWS_AT_ONCE} from dump`);
      if (rows.length === 0) return;
      count += rows.length;
      yield rows.map(({ line }) => `${line}\n`).join('');
    }
  }
  await client.query(
    `declare dump no scroll cursor for select to_jsonb(one_row)::text as line from ${pg.escapeIdentifier(table)} one_row`,
  );
  await pipeline(lines, createGzip({ level: 3 }), (content: AsyncIterable<Buffer>) =>
    spool.write(table, content),
  );
  await client.query('close dump');
  return count;
}
