import { fork } from 'node:child_process';
import { once } from 'node:events';
import { buildIfNeeded, installIfNeeded, stopWithNpm } from './checkout.js';

// Without it glibc keeps about 200 MB of freed memory. It is read only as a process begins.
const GIVE_MEMORY_BACK = { MALLOC_MMAP_THRESHOLD_: '131072' };

stopWithNpm();
if (process.platform === 'linux' && !process.env.MALLOC_MMAP_THRESHOLD_) await startAgain();
else await start();

async function start() {
  // If the first process is killed, this one must not live on and hold the port and the data.
  if (process.channel) process.once('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  process.channel?.unref();
  installIfNeeded();
  buildIfNeeded();
  await import(new URL('../dist/cli/main.js', import.meta.url).href);
}

async function startAgain() {
  const server = fork(import.meta.filename, process.argv.slice(2), {
    env: { ...process.env, ...GIVE_MEMORY_BACK },
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.kill(signal));
  const [status] = await once(server, 'exit');
  process.exit(status ?? 1);
}
