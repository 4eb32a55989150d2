import { fsyncSync } from 'node:fs';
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

/** What PGlite's file system throws is no Error, and has only a number. */
export const wordsOf = ({ errno, message }: { errno?: number; message?: string }) =>
  errno === WASM_ENOSPC ? 'No space left on device' : (message ?? `system error ${errno}`);

/**
 * Opens the folder so that a commit is on the disk once it is acknowledged.
 * As shipped, PGlite turns fsync off (-F), and its file system has no such operation to call.
 */
export function openDurablePglite(folder: string, { halt, syncToDisk = fsyncSync }: Host): Promise<PGlite> {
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
  }).catch((error: Error) => {
    throw new Error(lastWords ?? wordsOf(error));
  });
}
