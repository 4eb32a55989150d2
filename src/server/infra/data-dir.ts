import { mkdir, mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY } from '../../domain/time.ts';
import { codeOf, rootMessage, SetupError } from './errors.ts';

export const embeddedFolder = (dataDir: string) => join(dataDir, 'database');
export const scratchFolder = (dataDir: string) => join(dataDir, 'tmp');

export async function makeDataDir(dataDir: string): Promise<void> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw new SetupError(`DATA_DIR cannot be used as a folder: ${rootMessage(error)}`);
  });
}

/** Gives the work an empty folder, which is removed when the work ends. */
export async function withScratchFolder<Result>(
  dataDir: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  await mkdir(scratchFolder(dataDir), { recursive: true });
  // A server without a worker runs no upkeep. File times go by the machine's clock.
  await pruneScratchFolders(dataDir, new Date());
  const folder = await mkdtemp(join(scratchFolder(dataDir), 'work-'));
  return work(folder).finally(() => rm(folder, { recursive: true, force: true }));
}

/** Removes what a killed process left behind. */
export async function pruneScratchFolders(dataDir: string, now: Date): Promise<void> {
  const folder = scratchFolder(dataDir);
  for (const name of (await readdir(folder).catch(unlessGone)) ?? []) {
    const path = join(folder, name);
    const entry = await stat(path).catch(unlessGone);
    if (entry && now.getTime() - entry.mtimeMs > DAY) await rm(path, { recursive: true, force: true });
  }
}

function unlessGone(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error;
}
