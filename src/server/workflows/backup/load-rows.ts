import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import pg from 'pg';
import { codeOf } from '../../infra/errors.ts';
import { tablesIn } from './dump-rows.ts';
import { rowsPath } from './manifest.ts';
import type { Backup } from './open-backup.ts';

const BATCH_LENGTH = 1_000_000;
const identifier = pg.escapeIdentifier;

/** Fills tables that are as the backup's release made them. Their links are checked once all are in. */
export async function loadRows(client: pg.ClientBase, backup: Backup): Promise<void> {
  const tables = (await tablesIn(client)).filter((table) => table in backup.manifest.rows);
  const { rows: links } = await client.query<{ table: string; name: string; definition: string }>(
    `select relname as table, conname as name, pg_get_constraintdef(link.oid) as definition
     from pg_constraint link join pg_class on pg_class.oid = conrelid
     where contype = 'f' and relname = any($1) and pg_table_is_visible(conrelid)`,
    [tables],
  );
  for (const { table, name } of links)
    await client.query(`alter table ${identifier(table)} drop constraint ${identifier(name)}`);
  for (const table of tables) await loadTable(client, backup, table);
  for (const { table, name, definition } of links)
    await client.query(`alter table ${identifier(table)} add constraint ${identifier(name)} ${definition}`);
  await client.query(`analyze ${tables.map(identifier).join(', ')}`);
}

async function loadTable(client: pg.ClientBase, backup: Backup, table: string): Promise<void> {
  const { rows: columns } = await client.query<{ name: string; sequence: string | null }>(
    `select attname as name, pg_get_serial_sequence($1::text, attname) as sequence from pg_attribute
     where attrelid = $1::text::regclass and attnum > 0 and not attisdropped and attgenerated = ''`,
    [identifier(table)],
  );
  const names = columns.map(({ name }) => identifier(name)).join(', ');
  let count = 0;

  async function insert(lines: string): Promise<void> {
    const { rowCount } = await client.query(
      `insert into ${identifier(table)} (${names}) overriding system value
       select ${names} from jsonb_populate_recordset(null::${identifier(table)}, $1::text::jsonb)`,
      [`[${lines.trimEnd().replaceAll('\n', ',')}]`],
    );
    count += rowCount ?? 0;
  }

  async function insertAll(chunks: AsyncIterable<string>): Promise<void> {
    let text = '';
    for await (const chunk of chunks) {
      text += chunk;
      const end = text.length < BATCH_LENGTH ? 0 : text.lastIndexOf('\n') + 1;
      if (end > 0) await insert(text.slice(0, end));
      text = text.slice(end);
    }
    if (text) await insert(text);
  }

  const path = rowsPath(table);
  await pipeline(backup.read(path), createGunzip().setEncoding('utf8'), insertAll).catch((error: unknown) => {
    throw codeOf(error)?.startsWith('Z_') ? backup.damaged(`${path} is damaged.`) : error;
  });
  if (count !== backup.manifest.rows[table]) throw backup.damaged(`${path} lacks rows.`);

  for (const { name, sequence } of columns)
    if (sequence)
      await client.query(`select setval($1, max(${identifier(name)})) from ${identifier(table)}`, [sequence]);
}
