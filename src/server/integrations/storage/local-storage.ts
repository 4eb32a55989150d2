import { randomUUID } from 'node:crypto';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { codeOf } from '../../infra/errors.ts';
import type { Storage } from './storage.ts';

/** Where files wait until they are whole. It is inside the root, which may be a disk of its own. */
export const partsFolder = (root: string) => join(root, '.parts');

export function localStorage(root: string): Storage {
  return {
    async put(key, content) {
      const path = join(root, key);
      const unfinished = join(partsFolder(root), randomUUID());
      await mkdir(partsFolder(root), { recursive: true });
      try {
        await writeFile(unfinished, content, { flush: true });
        await mkdir(dirname(path), { recursive: true });
        await rename(unfinished, path);
      } finally {
        await rm(unfinished, { force: true });
      }
    },

    async open(key, range) {
      try {
        const file = await open(join(root, key));
        return { bytes: (await file.stat()).size, stream: file.createReadStream(range) };
      } catch (error) {
        if (codeOf(error) === 'ENOENT') return undefined;
        throw error;
      }
    },

    removeFolder: (folder) => rm(join(root, folder), { recursive: true, force: true }),
  };
}
