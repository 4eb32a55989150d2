import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { newInstall } from './install.ts';
import { realAtSandbox } from './real-accounts.ts';

const MAIN = join(import.meta.dirname, '../../dist/cli/main.js');

/** The test runners' flags for Node. The benchmarks and scripts that share these functions have none. */
const testFlags = () => process.env.TEST_NODE_FLAGS?.split(' ') ?? [];

/** Runs the built command in its own process, with only these settings. */
export function runChapisha(args: string[], env: Record<string, string | undefined>, main = MAIN) {
  const child = spawn(process.execPath, [...testFlags(), main, ...args], {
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

/** Runs the built product on a new install, with only these settings, until the work is done. Even its real accounts reach only its sandbox. */
export async function withChapisha(
  { args = [], settings = {}, main }: { args?: string[]; settings?: object; main?: string },
  work: (origin: string, running: { env: Record<string, string>; output: () => string }) => Promise<void>,
) {
  const { origin, env, remove } = await newInstall(process.env.BLANK_DATA_DIR);
  const server = runChapisha(args, { ...env, ...realAtSandbox(origin), ...settings }, main);
  try {
    await server.started();
    await work(origin, { env, output: server.output });
  } finally {
    await server.stop();
    await remove();
  }
}
