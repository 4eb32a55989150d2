import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { withCleanup } from '../../src/server/infra/cleanup.ts';
import { createFolder } from '../../src/server/infra/db/embedded/create-folder.ts';
import { openDurablePglite } from '../../src/server/infra/db/embedded/durable-pglite.ts';
import { startEmbedded, tidyEmbedded } from '../../src/server/infra/db/embedded/start-embedded.ts';
import { migrateDatabase } from '../../src/server/infra/db/migrate.ts';
import { createLog } from '../../src/server/infra/log.ts';

let dataDir;

async function withPool(work) {
  const { pool, stop } = await withCleanup(async (onStop) => ({
    pool: await startEmbedded(dataDir, createLog('silent'), onStop),
  }));
  await work(pool).finally(stop);
}

beforeAll(async () => void (dataDir = await mkdtemp(join(tmpdir(), 'chapisha-embedded-'))));
afterAll(() => rm(dataDir, { recursive: true, force: true }));

it('starts over after an interrupted creation, syncs every commit, and halts if the disk refuses', async () => {
  const folder = join(dataDir, 'database');
  await mkdir(`${folder}.creating`);
  await writeFile(join(`${folder}.creating`, 'PG_VERSION'), 'half written');
  const sync = vi.fn<(descriptor: number) => void>();
  const halt = vi.fn<(reason: string) => void>();
  await createFolder(folder);
  const pglite = await openDurablePglite(folder, { halt, syncToDisk: sync });
  expect(existsSync(`${folder}.creating`)).toBe(false);

  await pglite.exec('create table notes (body text)');
  sync.mockClear();
  for (let commit = 0; commit < 5; commit += 1) await pglite.exec("insert into notes values ('kept')");
  expect(sync.mock.calls.length).toBeGreaterThanOrEqual(5);

  expect(halt).not.toHaveBeenCalled();
  sync.mockImplementationOnce(() => {
    throw new Error('no space left on device');
  });
  await pglite.exec('create table unsynced ()');
  expect(halt.mock.calls).toEqual([['no space left on device']]);
  await pglite.close();
});

it('ends a failed transaction with its connection, and reuses the space of dead rows', () =>
  withPool(async (pool) => {
    await expect(pool.query('begin; delete from notes; select 1 / 0')).rejects.toThrow('division by zero');
    expect((await pool.query('select from notes')).rowCount).toBe(5);

    await pool.query("insert into notes select repeat('x', 500) from generate_series(1, 2000)");
    const size = async () =>
      Number((await pool.query("select pg_relation_size('notes') as bytes")).rows[0].bytes);
    const before = await size();
    for (let round = 0; round < 6; round += 1) {
      await pool.query('update notes set body = body');
      await tidyEmbedded(pool);
    }
    expect(await size()).toBeLessThan(3 * before);
  }));

it('changes nothing when a migration fails halfway, or when the data is newer than the release', () =>
  withPool(async (pool) => {
    const first = { folderMillis: 1, hash: '', sql: ['create table tags ()'] };
    const broken = { folderMillis: 2, hash: '', sql: ['drop table notes', 'select 1 / 0'] };
    await expect(migrateDatabase(pool, [first, broken])).rejects.toThrow('left as it was: division by zero');
    expect((await pool.query('select from notes')).rowCount).toBeGreaterThan(0);

    await migrateDatabase(pool, [first, { ...broken, sql: ['drop table tags'] }]);
    await expect(migrateDatabase(pool, [first])).rejects.toThrow('written by a newer Chapisha');
  }));
