import { existsSync, fsyncSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { rootMessage } from '../../errors.ts';

interface WithNodeFs {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

interface Host {
  /** Must end the thread. PGlite swallows what is thrown, and would answer as if the write had worked. */
  halt: (reason: string) => void;
  syncToDisk?: typeof fsyncSync;
}

const WASM_ENOSPC = 51;

/** Opens the folder, creating it if need be, so that a commit is on the disk once it is acknowledged. */
export async function openDurablePglite(folder: string, host: Host): Promise<PGlite> {
  if (!existsSync(folder)) await createFolder(folder, host);
  return open(folder, host);
}

// A kill during creation leaves a folder that never opens, so only a finished one gets the real name.
async function createFolder(folder: string, host: Host): Promise<void> {
  const unfinished = `${folder}.creating`;
  await rm(unfinished, { recursive: true, force: true });
  await (await open(unfinished, host)).close();
  await rename(unfinished, folder);
}

// As shipped, PGlite turns fsync off (-F), and its file system has no such operation to call.
function open(folder: string, { halt, syncToDisk = fsyncSync }: Host): Promise<PGlite> {
  let lastWords: string | undefined;
  const listeners = {
    printErr: (line: string) => void (lastWords = /(?:PANIC|FATAL): +(.*)/.exec(line)?.[1] ?? lastWords),
    onAbort: () => halt(lastWords ?? 'it gave no reason'),
  };

  class SyncingFs extends NodeFS {
    override async init(...options: Parameters<NodeFS['init']>) {
      const { emscriptenOpts } = await super.init(...options);
      const addFsync = (module: object) => {
        (module as WithNodeFs).NODEFS.stream_ops.fsync = ({ nfd }) => {
          try {
            if (nfd !== undefined) syncToDisk(nfd);
          } catch (error) {
            halt(rootMessage(error));
          }
          return 0;
        };
      };
      const preRun = [...(emscriptenOpts.preRun ?? []), addFsync];
      return { emscriptenOpts: { ...emscriptenOpts, ...listeners, preRun } };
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
  }).catch((error: { errno?: number; message?: string }) => {
    // What its file system throws is no Error, and has only a number.
    const said = error.errno === WASM_ENOSPC ? 'No space left on device' : error.message;
    throw new Error(lastWords ?? said ?? `system error ${error.errno}`);
  });
}
