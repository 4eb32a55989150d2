import { Worker } from 'node:worker_threads';

/** Runs a module in a thread. `script` names the source file; a build runs its compiled twin. */
export function spawnThread(script: URL, workerData: unknown): Worker {
  if (!import.meta.url.endsWith('.ts'))
    return new Worker(new URL(script.href.replace(/\.ts$/, '.js')), { workerData });
  // Threads do not inherit the TypeScript loader of development and tests.
  const start = `import('tsx/esm/api').then((tsx) => { tsx.register(); return import(${JSON.stringify(script.href)}); })`;
  return new Worker(start, { eval: true, workerData, execArgv: [] });
}
