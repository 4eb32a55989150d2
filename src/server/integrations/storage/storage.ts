import type { Readable } from 'node:stream';

/** Where files are kept. Keys are paths that we make; a user's text is never part of one. */
export interface Storage {
  /** The file is whole and durable once this resolves, and absent until then. */
  put: (key: string, content: Readable | Buffer) => Promise<void>;
  /** Undefined when there is no such file. `range` includes both its ends; `bytes` is the whole file's size. */
  open: (
    key: string,
    range?: { start: number; end: number },
  ) => Promise<{ stream: Readable; bytes: number } | undefined>;
  /** Removes every file whose key lies under the folder. */
  removeFolder: (folder: string) => Promise<void>;
}
