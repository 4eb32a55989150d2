import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { rootMessage, SetupError } from './errors.ts';
import { keepInUse, removeLeftovers } from './leftovers.ts';

export const embeddedFolder = (dataDir: string) => join(dataDir, 'database');
export const scratchFolder = (dataDir: string) => join(dataDir, 'tmp');

export async function makeDataDir(dataDir: string): Promise<void> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw new SetupError(`DATA_DIR cannot be used as a folder: ${rootMessage(error)}`);
  });
}

/** An empty folder, which is swept away if this process dies before removing it. */
export async function openScratchFolder(dataDir: string) {
  await mkdir(scratchFolder(dataDir), { recursive: true, mode: 0o700 });
  // A server without a worker runs no upkeep.
  await removeLeftovers(scratchFolder(dataDir));
  const folder = await mkdtemp(join(scratchFolder(dataDir), 'work-'));
  const release = keepInUse(folder);
  return { folder, remove: () => rm(folder, { recursive: true, force: true }).finally(release) };
}

export async function withScratchFolder<Result>(
  dataDir: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const { folder, remove } = await openScratchFolder(dataDir);
  return work(folder).finally(remove);
}
