// The API tests start the embedded database over a hundred times, so its code is compiled once for them all.
// vitest.config.js puts this module in the place of infra/spawn-thread.ts, for the database alone.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';

const ROOT = join(import.meta.dirname, '../..');
const BUNDLED = join(ROOT, 'node_modules/.cache/database-thread');
const PGLITE = dirname(createRequire(import.meta.url).resolve('@electric-sql/pglite'));

/** While one thread holds a WebAssembly module, V8 lets the others reuse its machine code. */
export const heldModule = await WebAssembly.compile(await readFile(join(PGLITE, 'pglite.wasm')));

export const spawnThread = (_script: URL, workerData: unknown) =>
  new Worker(join(BUNDLED, 'thread.mjs'), { workerData, execArgv: [] });

/** Loading the thread's TypeScript would cost as much as opening the database. */
export async function setup() {
  const { build } = await import('vite');
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      ssr: join(ROOT, 'src/server/infra/db/embedded/thread.ts'),
      outDir: BUNDLED,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: 'thread.mjs' } },
    },
  });
}
