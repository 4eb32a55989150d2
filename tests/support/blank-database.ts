import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readConfig } from '../../src/server/infra/config.ts';
import { openDatabase } from '../../src/server/infra/db/database.ts';
import { openQueue } from '../../src/server/infra/jobs/queue.ts';
import { createLog } from '../../src/server/infra/log.ts';

/** Creating an embedded database takes seconds, so each test file copies one that is migrated and blank. */
export default async function makeBlankDatabase({ provide }) {
  const folder = await mkdtemp(join(tmpdir(), 'chapisha-blank-'));
  if (!process.env.TEST_DATABASE_URL) {
    const log = createLog('warn');
    const database = await openDatabase(readConfig({ DATA_DIR: folder }), log);
    await (await openQueue(database.pool, log)).stop();
    await database.stop();
  }
  provide('blankDataDir', folder);
  // For the servers that run as processes of their own.
  process.env.BLANK_DATA_DIR = folder;
  // Optimising the embedded database's code costs each of them more than its tests gain.
  process.env.TEST_NODE_FLAGS = '--liftoff-only';
  return () => rm(folder, { recursive: true, force: true });
}
