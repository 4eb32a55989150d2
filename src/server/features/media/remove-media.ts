import type { SQL } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import type { Services } from '../services.ts';
import { mediaFolder } from './files.ts';
import type { Media } from './media.ts';
import { media } from './tables.ts';

/** Call `removeFiles` with the result once the transaction has committed. */
export function removeMediaRows(db: Db, which: SQL | undefined): Promise<Media[]> {
  return db.delete(media).where(which).returning();
}

export async function removeFiles({ storage }: Services, removed: Media[]): Promise<void> {
  for (const item of removed) await storage.removeFolder(mediaFolder(item));
}
