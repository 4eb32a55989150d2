import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { eq } from 'drizzle-orm';
import { keepInUse, leftoversIn } from '../../infra/leftovers.ts';
import type { Services } from '../services.ts';
import { media } from './tables.ts';

const MEDIA_FOLDER = /^[\da-f-]{36}\/([\da-f-]{36})$/gm;

const listsFolder = (dataDir: string) => join(dataDir, 'unfinished');

/**
 * Runs work that fills new media folders and then commits their rows. If it fails, the folders are removed;
 * if it is killed, the sweep finds their list. No folder is ever removed merely for lacking a row,
 * since a start on the wrong database would then erase every file.
 */
export async function fillingFolders<Result>(
  { config, storage }: Pick<Services, 'config' | 'storage'>,
  folders: string[],
  work: () => Promise<Result>,
): Promise<Result> {
  const list = join(listsFolder(config.DATA_DIR), randomUUID());
  await mkdir(listsFolder(config.DATA_DIR), { recursive: true });
  await writeFile(list, folders.join('\n'));
  const release = keepInUse(list);
  try {
    return await work();
  } catch (error) {
    await Promise.allSettled(folders.map((folder) => storage.removeFolder(folder)));
    throw error;
  } finally {
    release();
    await rm(list, { force: true });
  }
}

export async function removeUnfinishedMedia(
  { config, db, storage }: Services,
  isAlone: boolean,
): Promise<void> {
  for (const list of await leftoversIn(listsFolder(config.DATA_DIR), isAlone)) {
    for (const [folder, id = ''] of (await readFile(list, 'utf8')).matchAll(MEDIA_FOLDER))
      if ((await db.$count(media, eq(media.id, id))) === 0) await storage.removeFolder(folder);
    await rm(list, { force: true });
  }
}
