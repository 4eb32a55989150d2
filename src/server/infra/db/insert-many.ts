import { sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgTable } from 'drizzle-orm/pg-core';
import { groupBy } from '../../../domain/group-by.ts';
import { storable } from '../http/storable-text.ts';
import type { Db } from './database.ts';

/** Sends the rows as one JSON value. For many rows, Drizzle's own insert takes longer to build than to run. */
export async function insertMany<Table extends PgTable>(
  db: Db,
  table: Table,
  rows: Table['$inferInsert'][],
): Promise<void> {
  const given = rows.map((row) => Object.entries(row).filter(([, value]) => value !== undefined));
  // A column that a row leaves out must get its default, so rows go together only if they name the same ones.
  for (const alike of groupBy(given, (fields) => fields.map(([key]) => key).join()).values()) {
    const names = (alike[0] ?? []).map(([key]) => toSnakeCase(key));
    const records = alike.map(
      (fields) => Object.fromEntries(fields.map(([, value], at) => [names[at], value])) as object,
    );
    const json = JSON.stringify(records, (_, value: unknown) =>
      typeof value === 'string' ? storable(value) : value,
    );
    const columns = sql.join(
      names.map((name) => sql.identifier(name)),
      sql`, `,
    );
    await db.execute(
      sql`insert into ${table} (${columns}) select ${columns} from json_populate_recordset(null::${table}, ${json})`,
    );
  }
}
