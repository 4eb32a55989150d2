import { join } from 'node:path';
import type { Readable } from 'node:stream';
import type pg from 'pg';
import { originalKey, thumbnailKey } from '../../features/media/files.ts';
import type { Services } from '../../features/services.ts';
import { packageVersion } from '../../infra/paths.ts';
import { textEntry, zipStream, type ZipEntry } from '../../infra/zip.ts';
import { localStorage } from '../../integrations/storage/local-storage.ts';
import { dumpRows } from './dump-rows.ts';
import {
  MANIFEST_PATH,
  MEDIA_FOLDER,
  rowsPath,
  SANDBOX_FOLDER,
  SANDBOX_JOURNAL,
  type Manifest,
} from './manifest.ts';
import { openSpool } from './spool.ts';

type Source = Pick<Services, 'config' | 'clock' | 'log' | 'storage'> & { pool: pg.Pool };

/** A zip of all rows and files. What is made from a file on demand is left out, and so is the secret key. */
export async function writeBackup({ config, clock, log, storage, pool }: Source): Promise<Readable> {
  const spool = await openSpool(config.DATA_DIR);
  const madeAt = clock();
  const { media, ...dumped } = await dumpRows(pool, spool).catch(async (error: unknown) => {
    await spool.clear();
    throw error;
  });

  async function* entries(): AsyncGenerator<ZipEntry> {
    try {
      for (const table of Object.keys(dumped.rows))
        yield { path: rowsPath(table), content: spool.read(table), compress: false };
    } finally {
      await spool.clear();
    }
    const keys = media.flatMap((item) => [originalKey(item), thumbnailKey(item)]);
    const missingFiles: string[] = [];
    for (const key of keys) {
      const file = await storage.open(key);
      if (file) yield { path: MEDIA_FOLDER + key, content: file.stream, compress: false };
      else missingFiles.push(key);
    }
    const journal = await localStorage(join(config.DATA_DIR, SANDBOX_FOLDER)).open(SANDBOX_JOURNAL);
    if (journal) yield { path: SANDBOX_FOLDER + SANDBOX_JOURNAL, content: journal.stream, compress: true };

    const manifest: Manifest = {
      format: 1,
      version: packageVersion(),
      madeAt: madeAt.toISOString(),
      ...dumped,
      files: keys.length - missingFiles.length,
      missingFiles,
    };
    yield textEntry(MANIFEST_PATH, JSON.stringify(manifest, null, 2));
  }

  return zipStream(entries(), madeAt, (error) => log.error({ err: error }, 'A backup failed'));
}
