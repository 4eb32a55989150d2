import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

const MAIN = join(import.meta.dirname, '../../dist/cli/main.js');

/** Runs the built command in its own process, with only these settings. */
export function runChapisha(args: string[], env: Record<string, string | undefined>, main = MAIN) {
  const child = spawn(process.execPath, [main, ...args], {
    cwd: env.DATA_DIR,
    env: { PATH: process.env.PATH, ...env },
  });
  let output = '';
  const exited = once(child, 'close').then(([code]) => ({ code, output }));
  const running = new Promise<void>((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        if (String(chunk).includes('is running')) resolve();
      });
    }
  });

  return {
    pid: child.pid,
    exited,
    output: () => output,
    started: () =>
      Promise.race([running, exited.then(() => Promise.reject(new Error(`Chapisha stopped: ${output}`)))]),
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}
