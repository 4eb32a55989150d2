import { createHash } from 'node:crypto';
import { and, eq, inArray, ne } from 'drizzle-orm';
import { groupBy } from '../../../../domain/group-by.ts';
import type { Entry } from '../../../../domain/import/read-entries.ts';
import type { Db } from '../../../infra/db/database.ts';
import { deliveries } from '../tables.ts';
import { importRows } from './tables.ts';

/** The same for a row however its file was saved: by its words, its time and its files. */
export function fingerprintOf(workspaceId: string, { text, files }: Entry, time: Date | string): string {
  const content = [workspaceId, text.normalize(), time, files.map(({ source }) => source)];
  return createHash('sha256').update(JSON.stringify(content)).digest('base64url');
}

/** The accounts for which each of these rows has been imported. A cancelled post does not count. */
export async function importedTo(db: Db, fingerprints: string[]) {
  const rows = await db
    .select({ fingerprint: importRows.fingerprint, channelId: deliveries.channelId })
    .from(importRows)
    .innerJoin(deliveries, eq(deliveries.postId, importRows.postId))
    .where(and(inArray(importRows.fingerprint, fingerprints), ne(deliveries.state, 'cancelled')));
  const byRow = groupBy(rows, ({ fingerprint }) => fingerprint);
  return (fingerprint: string, channelId: string) =>
    byRow.get(fingerprint)?.some((row) => row.channelId === channelId) ?? false;
}
