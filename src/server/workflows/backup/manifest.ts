import { z } from 'zod';

export const MANIFEST_PATH = 'manifest.json';
export const MEDIA_FOLDER = 'media/';
export const SANDBOX_FOLDER = 'sandbox/';
export const SANDBOX_JOURNAL = 'journal.jsonl';
export const rowsPath = (table: string) => `rows/${table}.jsonl.gz`;

/** The last entry of a backup. Every later release must go on reading this shape. */
export const manifestShape = z.object({
  format: z.literal(1),
  version: z.string(),
  madeAt: z.iso.datetime(),
  keyFingerprint: z.string(),
  migrations: z.array(z.number()).min(1),
  rows: z.record(z.string(), z.number()),
  files: z.number(),
  missingFiles: z.array(z.string()),
});
export type Manifest = z.infer<typeof manifestShape>;

export function describeContents({ rows, files, missingFiles }: Manifest): string {
  const total = Object.values(rows).reduce((sum, count) => sum + count, 0);
  const missing = missingFiles.length
    ? ` ${missingFiles.length} more were not in the store; ${MANIFEST_PATH} names them.`
    : '';
  return `Accounts: ${rows.users ?? 0}. Posts: ${rows.posts ?? 0}. Rows: ${total}. Files: ${files}.${missing}`;
}
