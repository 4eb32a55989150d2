import { randomUUID } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import files, { mkdir, mkdtemp, open, readdir, rm, utimes, writeFile } from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sql } from 'drizzle-orm';
import { expect, it, onTestFinished, vi } from 'vitest';
import { backup } from '../../src/cli/backup.ts';
import { routeGroups } from '../../src/contract/index.ts';
import { HOUR } from '../../src/domain/time/durations.ts';
import { fillingFolders } from '../../src/server/features/media/unfinished-media.ts';
import { withReserve } from '../../src/server/infra/db/embedded/durable-pglite.ts';
import { fillReserve } from '../../src/server/infra/db/embedded/reserve.ts';
import { sweepLeftovers } from '../../src/server/workflows/upkeep/sweep-leftovers.ts';
import { testApp } from '../support/app.ts';
import { photo } from '../support/pictures.ts';

const app = testApp({ DATABASE_URL: '' });
const inData = (...parts: string[]) => join(app.services.config.DATA_DIR, ...parts);
const age = (path: string) => utimes(path, new Date(0), new Date(Date.now() - HOUR));

async function emptyFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'chapisha-disk-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

function fillDisk() {
  const disk = vi.spyOn(files, 'statfs').mockResolvedValue({ bavail: 0, bsize: 4096 } as never);
  syncBuiltinESMExports();
  onTestFinished(() => {
    disk.mockRestore();
    syncBuiltinESMExports();
  });
}

it('sweeps what a killed process left, but no work in progress and no file that has a row', async () => {
  const user = await app.newUser();
  const kept = await user.upload('kept.jpg', await photo());
  const [workspaceId] = (await readdir(inData('media'))).filter((name) => name !== '.parts');
  const [withRow, killed, unlisted] = [kept.id, randomUUID(), randomUUID()].map(
    (id) => `${workspaceId}/${id}`,
  );
  const paths = [
    'tmp/old/0',
    'media/.parts/old',
    `media/${killed}/original`,
    'tmp/new/0',
    `media/${unlisted}/original`,
  ];
  for (const path of paths) {
    await mkdir(dirname(inData(path)), { recursive: true });
    await writeFile(inData(path), 'x');
  }
  await new Promise<void>(
    (begun) => void fillingFolders(app.services, [withRow, killed], () => new Promise(() => begun())),
  );
  const [list] = await readdir(inData('unfinished'));
  for (const path of ['tmp/old', 'media/.parts/old', `unfinished/${list}`]) await age(inData(path));

  await sweepLeftovers(app.services);
  expect(paths.map((path) => existsSync(inData(path)))).toEqual([false, false, false, true, true]);
  expect((await user.request(kept.url)).status).toBe(200);
  expect(await readdir(inData('unfinished'))).toEqual([]);
});

it("backs up from a full disk, and removes a killed backup's part", async () => {
  const folder = await emptyFolder();
  const parts = [`old.zip.${2 ** 30}.chapisha.part`, `running.zip.${process.ppid}.chapisha.part`];
  for (const name of parts) await writeFile(join(folder, name), 'half');
  await rm(inData('tmp'), { recursive: true, force: true });
  fillDisk();
  expect(await backup(app.services, [join(folder, 'new.zip')])).toContain('Backed up');
  expect(await readdir(folder)).toEqual(['new.zip', parts[1]]);
  expect(existsSync(inData('tmp'))).toBe(false);
});

it('names a full disk as the cause of a stopped run', async () => {
  const user = await app.connectedUser('Facebook');
  const body = { instruction: 'Honey at KES 500', platforms: ['Facebook'], postsPerDay: 1, days: 2 };
  const { id } = await user.call('POST /api/runs', { body });
  fillDisk();
  await app.runJobs('write-run');
  expect(JSON.stringify(await user.call('GET /api/runs/:id', { params: { id } }))).toContain(
    "The server's disk is full.",
  );
});

it('goes on reading when no table can be written', async () => {
  const user = await app.connectedUser('Facebook');
  await user.save({ platform: 'Facebook', text: 'Honey', scheduledTime: app.in(9 * HOUR) });
  await app.rows(sql`update sessions set current_workspace_id = null`);
  await app.rows(
    sql`create function no_room() returns trigger language plpgsql as 'begin raise disk_full; end'`,
  );
  for (const { name } of await app.rows(
    sql`select tablename as name from pg_tables where schemaname = 'public'`,
  ))
    await app.rows(
      sql`create trigger no_room before insert or update on ${sql.identifier(String(name))} for each row execute function no_room()`,
    );
  app.advance(2 * HOUR);
  const refused = [];
  for (const key of Object.values(routeGroups)
    .flatMap(Object.keys)
    .filter((one) => /^GET [^:]*$/.test(one)))
    if ((await user.request(key.slice(4))).status === 507) refused.push(key);
  // Beginning a consent must be recorded.
  expect(refused).toEqual(['GET /api/twitter/auth/twitter']);
});

it("spends the database's reserve on its log, and not on a table that grows", async () => {
  const folder = join(await emptyFolder(), 'database');
  await mkdir(folder);
  await fillReserve(folder);
  const held = () => statSync(`${folder}.reserve`).size;
  const whole = held();
  const file = await open(join(folder, 'file'), 'w');
  onTestFinished(() => file.close());
  const write = withReserve(folder, () => {
    if (held() === whole) throw Object.assign(new Error('full'), { errno: 51 });
    return 1;
  });
  const writeTo = (path: string) => write({ nfd: file.fd, path }, new Uint8Array(1), 0, 1, 0);
  expect(() => writeTo('/data/base/5/16384')).toThrow('full');
  expect(writeTo('/data/pg_wal/xlogtemp.42')).toBe(1);
  expect(held()).toEqual(whole - 1024 * 1024);
});
