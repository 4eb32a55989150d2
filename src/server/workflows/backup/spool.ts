import { createReadStream, existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { openScratchFolder } from '../../infra/data-dir.ts';
import { freeBytes, RESERVED_BYTES } from '../../infra/disk.ts';

/** Where the compressed rows wait for a slow reader. */
export interface Spool {
  write: (table: string, content: AsyncIterable<Buffer>) => Promise<void>;
  read: (table: string) => Readable;
  clear: () => Promise<void>;
}

/** On a full disk the rows wait in memory, because a backup is how an operator moves to a larger one. */
export async function openSpool(dataDir: string): Promise<Spool> {
  if (existsSync(dataDir) && (await freeBytes(dataDir)) < RESERVED_BYTES) {
    const tables = new Map<string, Buffer>();
    return {
      write: async (table, content) => void tables.set(table, await buffer(content)),
      read: (table) => Readable.from(tables.get(table) ?? [], { objectMode: false }),
      clear: async () => tables.clear(),
    };
  }
  const { folder, remove } = await openScratchFolder(dataDir);
  return {
    write: (table, content) => writeFile(join(folder, table), content),
    read: (table) => createReadStream(join(folder, table)),
    clear: remove,
  };
}
