import { sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { EXPORTED_TABLES } from './exported-tables.ts';

const PAGE_SIZE = 500;

type Table = {
  name: string;
  columns: string[];
  primaryKey: string[];
  /** The rows whose deletion takes this table's rows with them. */
  parents: { column: string; table: string; key: string }[];
};

export type OwnedTable = Table & { owned: SQL };

/** Every table that can hold rows of the user, or of the workspaces that they own. It asks the database, so that no table can be forgotten. */
export async function ownedTables(db: Db, userId: string): Promise<OwnedTable[]> {
  const { rows: tables } = await db.execute<Table>(sql`
    select t.relname as name,
      array(select attname::text from pg_attribute where attrelid = t.oid and attnum > 0 and not attisdropped order by attnum) as columns,
      array(select a.attname::text from pg_constraint c
        join pg_attribute a on a.attrelid = t.oid and a.attnum = any(c.conkey)
        where c.conrelid = t.oid and c.contype = 'p' order by array_position(c.conkey, a.attnum)) as "primaryKey",
      (select coalesce(json_agg(json_build_object('column', a.attname, 'table', p.relname, 'key', k.attname)), '[]')
        from pg_constraint c
        join pg_class p on p.oid = c.confrelid
        join pg_attribute a on a.attrelid = t.oid and a.attnum = c.conkey[1]
        join pg_attribute k on k.attrelid = p.oid and k.attnum = c.confkey[1]
        where c.conrelid = t.oid and c.confdeltype = 'c' and p.oid <> t.oid) as parents
    from pg_class t
    where t.relkind = 'r' and t.relnamespace = current_schema()::regnamespace
    order by t.relname`);

  return tables.flatMap((table) => {
    const owned = ownership(table, tables, userId);
    return owned ? [{ ...table, owned }] : [];
  });
}

/** The rows with only the columns that their feature exports, read a page at a time. */
export async function* ownedRows(db: Db, table: OwnedTable): AsyncGenerator<Record<string, unknown>> {
  const list = (names: string[]) =>
    sql.join(
      names.map((name) => sql.identifier(name)),
      sql`, `,
    );
  const { shown: shownNames = [], only = sql`true` } =
    EXPORTED_TABLES.find(({ name }) => name === table.name) ?? {};
  const shown = list(shownNames);
  const keyNames = table.primaryKey.length > 0 ? table.primaryKey : ['ctid'];
  const key = list(keyNames);
  const keyAsText = sql.join(
    keyNames.map((name) => sql`${sql.identifier(name)}::text`),
    sql`, `,
  );

  for (let rest = sql`true`; ;) {
    const { rows } = await db.execute<{ data: Record<string, unknown>; cursor: string[] }>(sql`
      select (select to_json(shown) from (select ${shown}) shown) as data, array[${keyAsText}] as cursor
      from ${sql.identifier(table.name)} where (${table.owned}) and ${only} and ${rest} order by ${key} limit ${PAGE_SIZE}`);
    yield* rows.map(({ data }) => data);
    const last = rows[PAGE_SIZE - 1];
    if (!last) return;
    rest = sql`(${key}) > ${last.cursor}`;
  }
}

function ownership({ name, columns, parents }: Table, tables: Table[], userId: string): SQL | undefined {
  const theirs = sql`(select workspace_id from memberships where user_id = ${userId} and role = 'owner')`;
  if (name === 'users') return sql`id = ${userId}`;
  if (name === 'workspaces') return sql`id in ${theirs}`;

  const mine = sql`user_id = ${userId}`;
  const ours = sql`workspace_id in ${theirs}`;
  if (columns.includes('user_id'))
    return columns.includes('workspace_id') ? sql`${mine} or (user_id is null and ${ours})` : mine;
  if (columns.includes('workspace_id')) return ours;

  const others = tables.filter((other) => other.name !== name);
  for (const { column, table, key } of parents) {
    const parent = others.find((other) => other.name === table);
    const owned = parent && ownership(parent, others, userId);
    if (owned)
      return sql`${sql.identifier(column)} in (select ${sql.identifier(key)} from ${sql.identifier(table)} where ${owned})`;
  }
  return undefined;
}
