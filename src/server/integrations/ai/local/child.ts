// The model's own process: a crash here, or its gigabytes, never touch the server.
import { readdirSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import type { Engine } from './engine.ts';
import type { FromChild, ToChild } from './messages.ts';

// An ordinary exit would wait for llama.cpp's threads.
const end = () => process.kill(process.pid, 'SIGKILL');
const wordsOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

function giveWay(): void {
  // Linux keeps a priority for each thread; later threads inherit it.
  const threads = process.platform === 'linux' ? readdirSync('/proc/self/task').map(Number) : [0];
  for (const thread of threads) {
    try {
      setPriority(thread, constants.priority.PRIORITY_BELOW_NORMAL);
    } catch {
      // The thread has ended, or its priority is already lower.
    }
  }
}

async function load(modelPath: string): Promise<Engine | undefined> {
  let failed: 'no-runtime' | 'bad-file' = 'no-runtime';
  try {
    const { getLlama } = await import('node-llama-cpp');
    const { openEngine } = await import('./engine.ts');
    const gpu = process.platform === 'darwin' ? 'auto' : false;
    const llama = await getLlama({ gpu, build: 'never', skipDownload: true, maxThreads: 0 });
    failed = 'bad-file';
    return await openEngine(llama, modelPath);
  } catch (error) {
    process.send?.({ failed, words: wordsOf(error) } satisfies FromChild, end);
    return undefined;
  }
}

giveWay();
process.on('disconnect', end);
if (!process.connected) end();
const loading = load(process.argv[2] ?? '');
let current = new AbortController();

process.on('message', (message: ToChild) => {
  if ('stop' in message) return current.abort();
  const { signal } = (current = new AbortController());
  void loading
    .then((engine) => engine?.(message.ask, signal))
    .catch((error: unknown): FromChild => ({ failed: 'error', words: wordsOf(error) }))
    .then((reply) => reply && process.send?.(reply));
});
