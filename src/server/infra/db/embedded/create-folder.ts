import { spawnSync } from 'node:child_process';
import { mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { nodeArguments } from '../../node-arguments.ts';

/** A half-created folder never opens, so it is made under another name and renamed when it is finished. */
export async function createFolder(folder: string): Promise<void> {
  const prefix = `${basename(folder)}.creating`;
  for (const name of await readdir(dirname(folder)))
    if (name.startsWith(prefix)) await rm(join(dirname(folder), name), { recursive: true, maxRetries: 10 });
  const unfinished = await mkdtemp(join(dirname(folder), prefix));

  // Creating takes more memory than serving. So it has a process of its own, with no optimising compiler,
  // and this one loads nothing meanwhile.
  const script = nodeArguments(new URL('create-process.ts', import.meta.url));
  const { status, signal, stdout, error } = spawnSync(
    process.execPath,
    ['--liftoff-only', ...script, unfinished],
    {
      encoding: 'utf8',
    },
  );
  if (status !== 0) throw error ?? new Error(stdout || `its creation ended with ${signal ?? status}`);
  await rename(unfinished, folder);
}
