import type { SQL } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import type { Services } from '../services.ts';
import { abandonFolder, removeAbandoned } from './abandoned-folders.ts';
import { mediaFolder } from './files.ts';
import type { Media } from './media.ts';
import { media } from './tables.ts';

/** Call `removeFiles` with the result once the transaction has committed. */
export async function removeMediaRows(db: Db, which: SQL | undefined): Promise<Media[]> {
  const removed = await db.delete(media).where(which).returning();
  for (const item of removed) await abandonFolder(db, mediaFolder(item));
  return removed;
}

export async function removeFiles(services: Services, removed: Media[]): Promise<void> {
  for (const item of removed) await removeAbandoned(services, [mediaFolder(item)]);
}
