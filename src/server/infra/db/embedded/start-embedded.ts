import { once } from 'node:events';
import { existsSync } from 'node:fs';
import pg from 'pg';
import { MINUTE, SECOND } from '../../../../domain/time/durations.ts';
import type { OnStop } from '../../cleanup.ts';
import { embeddedFolder } from '../../data-dir.ts';
import { freeBytes } from '../../disk.ts';
import { rootMessage, SetupError } from '../../errors.ts';
import type { Log } from '../../log.ts';
import { repeat } from '../../repeat.ts';
import { spawnThread } from '../../spawn-thread.ts';
import { createFolder } from './create-folder.ts';
import { lockFolder } from './folder-lock.ts';
import { releaseReserveSlice, fillReserve } from './reserve.ts';
import { threadSocket } from './thread-socket.ts';
import type { ThreadCommand, ThreadNews } from './thread.ts';

export async function startEmbedded(dataDir: string, log: Log, onStop: OnStop): Promise<pg.Pool> {
  const folder = embeddedFolder(dataDir);
  // Even creating the lock needs some disk space.
  if ((await freeBytes(dataDir)) === 0) releaseReserveSlice(folder);
  onStop(await lockFolder(dataDir));

  const failure = (what: string, reason: string) =>
    new SetupError(`The embedded database in ${folder} ${what}: ${reason}`);
  if (!existsSync(folder))
    await createFolder(folder).catch((error: unknown) => {
      throw failure('did not open', rootMessage(error));
    });
  const thread = spawnThread(new URL('thread.ts', import.meta.url), folder);
  const [news] = (await once(thread, 'message').catch((error: unknown) => [
    { halted: rootMessage(error) },
  ])) as [ThreadNews];
  if (news !== 'ready') throw failure('did not open', news.halted);
  // Nothing catches this, nor the thread's errors: a database that dies ends the process.
  thread.on('message', ({ halted }: Exclude<ThreadNews, 'ready'>) => {
    throw failure('stopped', halted);
  });
  onStop(async () => {
    thread.postMessage('close' satisfies ThreadCommand);
    await once(thread, 'exit');
  });

  const pool = new pg.Pool({
    max: 1,
    idleTimeoutMillis: 0,
    // Turns a query on the outer database from inside a transaction into an error, not a deadlock.
    connectionTimeoutMillis: 30 * SECOND,
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    stream: () => threadSocket(thread),
  });
  onStop(() => pool.end());
  onStop(repeat({ name: 'Reserving room', everyMs: MINUTE, log, startNow: true }, () => fillReserve(folder)));
  onStop(repeat({ name: 'Database upkeep', everyMs: 5 * MINUTE, log }, () => tidyEmbedded(pool)));
  return pool;
}

/** PGlite has no autovacuum and no checkpointer; without this its tables and its log only grow. */
export async function tidyEmbedded(pool: pg.Pool): Promise<void> {
  // On a full disk the first can fail, and only the second lets the log be reused.
  await pool.query('vacuum (analyze)').finally(() => pool.query('checkpoint'));
}
