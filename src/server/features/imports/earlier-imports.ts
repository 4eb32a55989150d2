import { createHash } from 'node:crypto';
import { and, desc, eq, inArray, isNotNull, ne, sql } from 'drizzle-orm';
import { groupBy } from '../../../domain/group-by.ts';
import { withoutLosable } from '../../../domain/import/lost-emoji.ts';
import type { Entry } from '../../../domain/import/read-entries.ts';
import type { Db } from '../../infra/db/database.ts';
import { deliveries, posts } from '../posts/tables.ts';
import { importRows } from './tables.ts';

const MOST_COMPARED = 20_000;

/** Identifies a row by its text, time and files, so that it is recognised however the spreadsheet was saved. */
export function fingerprintOf(
  workspaceId: string,
  { wording, files }: Pick<Entry, 'wording' | 'files'>,
  time: Date | string,
): string {
  const content = [workspaceId, wording.normalize(), time, files.map(({ source }) => source)];
  return createHash('sha256').update(JSON.stringify(content)).digest('base64url');
}

/** The accounts for which each of these rows has been imported. A cancelled post does not count. */
export async function importedTo(db: Db, fingerprints: string[]) {
  // Most rows are new, and the join is slow while an import is outgrowing the tables' statistics.
  const isSaved = and(inArray(importRows.fingerprint, fingerprints), isNotNull(importRows.postId));
  const rows =
    (await db.$count(importRows, isSaved)) === 0
      ? []
      : await db
          .select({ fingerprint: importRows.fingerprint, channelId: deliveries.channelId })
          .from(importRows)
          .innerJoin(deliveries, eq(deliveries.postId, importRows.postId))
          .where(and(isSaved, ne(deliveries.state, 'cancelled')));
  const byRow = groupBy(rows, ({ fingerprint }) => fingerprint);
  return (fingerprint: string, channelId: string) =>
    byRow.get(fingerprint)?.some((row) => row.channelId === channelId) ?? false;
}

/**
 * Some spreadsheets turn emoji into question marks. Finds the earlier imported texts that such a row may be a
 * copy of.
 */
export async function wordingsBeforeLoss(db: Db, workspaceId: string, entries: Entry[]) {
  const mayHaveLost = ({ wording }: Entry) => wording.includes('?');
  const earlier = entries.some(mayHaveLost)
    ? await db
        .select({ text: posts.text })
        .from(posts)
        .innerJoin(importRows, eq(importRows.postId, posts.id))
        .where(
          and(
            eq(posts.workspaceId, workspaceId),
            sql`octet_length(${posts.text}) between length(${posts.text}) + 1 and 5000`,
          ),
        )
        .orderBy(desc(posts.scheduledAt))
        .limit(MOST_COMPARED)
    : [];
  const alike = groupBy([...new Set(earlier.map(({ text }) => text))], withoutLosable);
  return (entry: Entry): string[] => {
    const texts = (mayHaveLost(entry) && alike.get(withoutLosable(entry.text))) || [];
    const hashtagsLength = entry.text.length - entry.wording.length;
    return texts.slice(0, 5).map((text) => text.slice(0, text.length - hashtagsLength));
  };
}
