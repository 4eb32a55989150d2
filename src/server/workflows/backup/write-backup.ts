import { createReadStream, existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import type pg from 'pg';
import { originalKey, thumbnailKey } from '../../features/media/files.ts';
import type { Services } from '../../features/services.ts';
import { scratchFolder } from '../../infra/data-dir.ts';
import { freeBytes, RESERVED_BYTES } from '../../infra/disk.ts';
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

/** The simulators' own record, without which their accounts would all need connecting again. */

type Source = Pick<Services, 'config' | 'clock' | 'log' | 'storage'> & { pool: pg.Pool };

/** A zip of all rows and files. What is made from a file on demand is left out, and so is the secret key. */
export async function writeBackup({ config, clock, log, storage, pool }: Source): Promise<Readable> {
  const spool = await mkdtemp(join(await spoolFolder(config.DATA_DIR), 'chapisha-backup-'));
  const clear = () => rm(spool, { recursive: true, force: true });
  const madeAt = clock();
  const { media, ...dumped } = await dumpRows(pool, spool).catch(async (error: unknown) => {
    await clear();
    throw error;
  });

  async function* entries(): AsyncGenerator<ZipEntry> {
    try {
      for (const table of Object.keys(dumped.rows))
        yield { path: rowsPath(table), content: createReadStream(join(spool, table)), compress: false };
    } finally {
      await clear();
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

/** A backup is the way off a full disk, so it must not need room there. */
async function spoolFolder(dataDir: string): Promise<string> {
  if (existsSync(dataDir) && (await freeBytes(dataDir)) < RESERVED_BYTES) return tmpdir();
  const folder = scratchFolder(dataDir);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return folder;
}
