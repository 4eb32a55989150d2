import { existsSync } from 'node:fs';
import { open, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { runAndCleanUp, type OnStop } from '../server/infra/cleanup.ts';
import { openPool } from '../server/infra/db/database.ts';
import { codeOf, rootMessage, SetupError } from '../server/infra/errors.ts';
import { keyFileOf } from '../server/infra/secret-key.ts';
import { createStorage } from '../server/integrations/storage/index.ts';
import { describeContents } from '../server/workflows/backup/manifest.ts';
import { openBackup } from '../server/workflows/backup/open-backup.ts';
import { writeBackup } from '../server/workflows/backup/write-backup.ts';
import { askRunning } from './ask-running.ts';
import type { CommandContext } from './open-services.ts';

/** Writes a backup, whether or not a server is running. The file gets its name only once it is complete. */
export async function backup(context: CommandContext, words: string[]): Promise<string> {
  const { config, clock } = context;
  if (words.length > 1) throw new SetupError('Usage: chapisha backup [file]');
  const stamp = clock().toISOString().slice(0, 19).replaceAll(':', '');
  const file = resolve(words[0] ?? `chapisha-backup-${stamp}Z.zip`);
  if (existsSync(file)) throw new SetupError(`${file} exists already. Name a new file.`);
  if (!existsSync(dirname(file))) throw new SetupError(`There is no folder ${dirname(file)}.`);

  await removeKilledParts(dirname(file));
  const unfinished = `${file}.${process.pid}.chapisha.part`;
  try {
    await runAndCleanUp(async (onStop) => {
      const output = await open(unfinished, 'wx', 0o600);
      onStop(() => output.close());
      await writeFile(output, await contentOf(context, onStop));
      await output.sync();
    });
    const { manifest, close } = await openBackup(unfinished);
    close();
    await rename(unfinished, file);
    const key = config.SECRET_KEY ? 'the value of SECRET_KEY' : keyFileOf(config);
    return [
      `Backed up to ${file}`,
      describeContents(manifest),
      `A restore also needs ${key}, which is not in the backup. Keep a copy of it somewhere else.`,
    ].join('\n');
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const cause =
      codeOf(error) === 'ECONNRESET' ? "the server broke off; see the server's log" : rootMessage(error);
    throw new SetupError(`No backup was made: ${cause}`);
  } finally {
    await rm(unfinished, { force: true });
  }
}

/** Removes the unfinished files that killed backups left in this folder. One that cannot be removed is skipped. */
async function removeKilledParts(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const pid = Number(/\.(\d+)\.chapisha\.part$/.exec(name)?.[1]);
    // In a container every run has the same process id, so a file with ours is from an earlier run.
    if (pid && (pid === process.pid || !isRunning(pid))) await rm(join(folder, name)).catch(() => {});
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

// The database is not upgraded first, so a new release can back up what the old one left.
async function contentOf(context: CommandContext, onStop: OnStop): Promise<Readable> {
  const { config, log } = context;
  const answer = await askRunning(config, 'backup', []);
  if (answer) return answer;
  const pool = await openPool(config, log, onStop);
  return writeBackup({ ...context, pool, storage: createStorage(config) });
}
