import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDurablePglite } from '../../src/server/infra/db/embedded/durable-pglite.ts';

/** Creating an embedded database takes seconds, so each test file copies one blank one. */
export default async function makeBlankDatabase({ provide }) {
  const folder = await mkdtemp(join(tmpdir(), 'chapisha-blank-'));
  if (!process.env.TEST_DATABASE_URL) await (await openDurablePglite(join(folder, 'database'))).close();
  provide('blankDataDir', folder);
  return () => rm(folder, { recursive: true, force: true });
}
