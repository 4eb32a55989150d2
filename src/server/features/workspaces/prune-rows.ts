import { and, eq, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Db } from '../../infra/db/database.ts';
import { lockWorkspace } from './lock-workspace.ts';

type OwnedTable = PgTable & { workspaceId: PgColumn };

/** Runs the work once for each workspace that has matching rows, under that workspace's lock. */
export async function inEachWorkspace<Result>(
  outer: Db,
  table: OwnedTable,
  which: SQL | undefined,
  work: (db: Db, theirs: SQL | undefined) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const { id } of await outer.selectDistinct({ id: table.workspaceId }).from(table).where(which))
    results.push(
      await outer.transaction(async (db) => {
        await lockWorkspace(db, String(id));
        return work(db, and(eq(table.workspaceId, id), which));
      }),
    );
  return results;
}

export async function pruneRows(outer: Db, table: OwnedTable, which: SQL | undefined): Promise<void> {
  await inEachWorkspace(outer, table, which, (db, theirs) => db.delete(table).where(theirs).execute());
}
