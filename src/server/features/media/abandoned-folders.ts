import { eq, inArray } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import type { Services } from '../services.ts';
import { abandonedFolders } from './tables.ts';

/** Records that a folder must be removed, so that this still happens after a failure or a kill. */
export async function abandonFolder(db: Db, folder: string): Promise<void> {
  await db.insert(abandonedFolders).values({ folder }).onConflictDoNothing();
}

/** Removes these abandoned folders, or all. One that fails is kept for the next try. */
export async function removeAbandoned({ db, storage, log }: Services, only?: string[]): Promise<void> {
  const waiting = await db
    .select()
    .from(abandonedFolders)
    .where(only && inArray(abandonedFolders.folder, only));
  for (const { folder } of waiting) {
    try {
      await storage.removeFolder(folder);
      await db.delete(abandonedFolders).where(eq(abandonedFolders.folder, folder));
    } catch (error) {
      log.error({ err: error, folder }, 'Deleted files could not be removed, and will be tried again');
    }
  }
}
