import { fstatSync, fsyncSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { rootMessage } from '../../errors.ts';
import { releaseReserveSlice } from './reserve.ts';

interface Stream {
  nfd?: number;
  path: string;
}
type Write = (stream: Stream, bytes: Uint8Array, offset: number, length: number, position: number) => number;

interface WithNodeFs {
  NODEFS: { stream_ops: { fsync?: (stream: Stream) => number; write: Write } };
}

interface Host {
  /** Must end the thread. PGlite swallows what is thrown, and would answer as if the write had worked. */
  halt: (reason: string) => void;
  syncToDisk?: typeof fsyncSync;
}

const WASM_ENOSPC = 51;

/** PGlite's file system throws plain objects with an error number, and not `Error`s. */
export const describeFsError = ({ errno, message }: { errno?: number; message?: string }) =>
  errno === WASM_ENOSPC ? 'No space left on device' : (message ?? `system error ${errno}`);

/**
 * On a full disk, a table that cannot grow fails only one save. Any other failed write would stop the database, so
 * it may use the reserved space.
 */
export function withReserve(folder: string, write: Write): Write {
  return (stream, bytes, offset, length, position) => {
    for (;;) {
      try {
        return write(stream, bytes, offset, length, position);
      } catch (error) {
        if ((error as { errno?: number }).errno !== WASM_ENOSPC) throw error;
        const isTable = /\/base\/\d+\/[\d.]+$/.test(stream.path);
        const grows = isTable && stream.nfd !== undefined && position >= fstatSync(stream.nfd).size;
        if (grows || !releaseReserveSlice(folder)) throw error;
      }
    }
  };
}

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
      const mendFs = (module: object) => {
        const operations = (module as WithNodeFs).NODEFS.stream_ops;
        operations.write = withReserve(folder, operations.write);
        operations.fsync = ({ nfd }) => {
          try {
            if (nfd !== undefined) syncToDisk(nfd);
          } catch (error) {
            halt(rootMessage(error));
          }
          return 0;
        };
      };
      const preRun = [...(emscriptenOpts.preRun ?? []), mendFs];
      return { emscriptenOpts: { ...emscriptenOpts, ...listeners, preRun } };
    }
  }
  return PGlite.create({
    fs: new SyncingFs(folder),
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
      '-c',
      'wal_sync_method=fsync',
      // The default cache takes 128 MB of memory from the start, and the system caches the same pages anyway.
      '-c',
      'shared_buffers=32MB',
    ],
  }).catch((error: Error) => {
    throw new Error(lastWords ?? describeFsError(error));
  });
}
