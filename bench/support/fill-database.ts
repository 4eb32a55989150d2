import { sql, type SQL } from 'drizzle-orm';
import { readConfig } from '../../src/server/infra/config.ts';
import { openDatabase } from '../../src/server/infra/db/database.ts';
import { createLog } from '../../src/server/infra/log.ts';
import type { Site } from './site.ts';

/** Runs the statements in one transaction, and gives the rows of the last. The server must be stopped. */
export async function fillDatabase(site: Site, statements: SQL[]) {
  const config = readConfig({ DATA_DIR: site.folder, DATABASE_URL: site.postgres?.url });
  const { db, stop } = await openDatabase(config, createLog('error'));
  try {
    let rows: Record<string, unknown>[] = [];
    await db.transaction(async (within) => {
      // Skips the checks of foreign keys, to save time.
      await within.execute(sql`set local session_replication_role = replica`);
      for (const statement of statements) ({ rows } = await within.execute(statement));
    });
    await db.execute(sql`vacuum analyze`);
    await db.execute(sql`checkpoint`);
    return rows;
  } finally {
    await stop();
  }
}
