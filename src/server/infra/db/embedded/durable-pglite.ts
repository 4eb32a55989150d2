import { existsSync, fsyncSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

interface WithNodeFs {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

/** Opens the folder, creating it if need be, so that a commit is on the disk once it is acknowledged. */
export async function openDurablePglite(folder: string, syncToDisk = fsyncSync): Promise<PGlite> {
  if (!existsSync(folder)) await createFolder(folder, syncToDisk);
  return open(folder, syncToDisk);
}

// A kill during creation leaves a folder that never opens, so only a finished one gets the real name.
async function createFolder(folder: string, syncToDisk: typeof fsyncSync): Promise<void> {
  const unfinished = `${folder}.creating`;
  await rm(unfinished, { recursive: true, force: true });
  await (await open(unfinished, syncToDisk)).close();
  await rename(unfinished, folder);
}

// As shipped, PGlite turns fsync off (-F), and its file system has no such operation to call.
function open(folder: string, syncToDisk: typeof fsyncSync): Promise<PGlite> {
  class SyncingFs extends NodeFS {
    override async init(...options: Parameters<NodeFS['init']>) {
      const { emscriptenOpts } = await super.init(...options);
      const addFsync = (module: object) => {
        (module as WithNodeFs).NODEFS.stream_ops.fsync = ({ nfd }) => {
          if (nfd !== undefined) syncToDisk(nfd);
          return 0;
        };
      };
      return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addFsync] } };
    }
  }
  return PGlite.create({
    fs: new SyncingFs(folder),
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
      '-c',
      'wal_sync_method=fsync',
      // The default of 128 MB is all resident from the start, and the system caches the same pages.
      '-c',
      'shared_buffers=32MB',
    ],
  });
}
