import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { unzipSync } from 'fflate';
import pg from 'pg';
import { expect, inject, it, onTestFinished } from 'vitest';
import { restore } from '../../src/cli/restore.ts';
import { DAY } from '../../src/domain/time/durations.ts';
import { readConfig } from '../../src/server/infra/config.ts';
import { testApp } from '../support/app.ts';
import { apiClient } from '../support/client.ts';
import { newInstall } from '../support/install.ts';
import { KEPT } from '../support/kept-backup.ts';

// Release 0.1.0 made all three from its demo: the data folder, its backup, and that restored to PostgreSQL.
const made = (name: string) => join(import.meta.dirname, '../fixtures/release-0.1.0', name);
const backup = unzipSync(readFileSync(made('backup.zip')));

/** Migrations have moved these to other columns, where tests/api/stored-runs.test.ts finds them. */
const MOVED = { runs: ['commission', 'due_at', 'stands_in'], generated_posts: ['position', 'idea'] };
/** The job queue keeps these now. */
const DROPPED = {
  runs: ['lease_id'],
  imports: ['due_at'],
  outgoing_mail: ['attempts', 'due_at'],
  outgoing_pushes: ['attempts', 'due_at'],
};
/** A restore pauses posting. */
const PAUSED = { deliveries: ['holds', 'due_at'] };

const app = testApp();

async function fromDataFolder() {
  const install = await newInstall();
  const input = brotliDecompressSync(readFileSync(made('data-folder.tar.br')));
  execFileSync('tar', ['-xf', '-', '-C', install.env.DATA_DIR], { input });
  if (install.env.DATABASE_URL) {
    const client = new pg.Client(install.env.DATABASE_URL);
    await client.connect();
    await client.query(gunzipSync(readFileSync(made('postgres.sql.gz'))).toString());
    await client.end();
  }
  return install;
}

async function fromBackup() {
  const install = await newInstall(inject('blankDataDir'));
  const config = readConfig({ ...install.env, SECRET_KEY: KEPT.secretKey });
  await restore({ ...app.services, config, clock: () => new Date(KEPT.madeAt) }, [made('backup.zip')]);
  return install;
}

function* storedRows() {
  for (const [path, bytes] of Object.entries(backup)) {
    const table = /^rows\/(\w+)/.exec(path)?.[1];
    if (!table) continue;
    const changed = [MOVED, DROPPED, PAUSED].flatMap((columns) => columns[table] ?? []);
    for (const line of gunzipSync(bytes).toString().split('\n').filter(Boolean)) {
      const kept = Object.entries(JSON.parse(line)).filter(([column]) => !changed.includes(column));
      yield { table, row: Object.fromEntries(kept) };
    }
  }
}

it.each([
  ['data folder', fromDataFolder],
  ['backup', fromBackup],
])("opens the first release's %s whole, and goes on from it", async (_, open) => {
  const install = await open();
  onTestFinished(() => app.restart().then(install.remove));
  await app.restart({ ...install.env, SECRET_KEY: KEPT.secretKey });

  const lost = [];
  const stored = [...storedRows()];
  for (const { table, row } of stored) {
    const name = sql.identifier(table);
    // Read into the table's types first, so that times compare in one zone.
    const same = await app.rows(sql`
      select from ${name} now, jsonb_populate_record(now, ${JSON.stringify(row)}::jsonb) was
      where to_jsonb(now) = to_jsonb(was) and to_jsonb(now) ?& ${sql.param(Object.keys(row))}::text[]`);
    if (same.length === 0) lost.push({ table, row });
  }
  expect(stored).toHaveLength(553);
  expect(lost).toEqual([]);

  const body = { emailOrUsername: 'demo', password: 'karibu-chapisha' };
  const user = apiClient(app.origin, (await app.visitor.call('POST /api/auth/login', { body })).token);
  const { paths } = await (await app.visitor.request('/api/openapi.json')).json();
  for (const path of Object.keys(paths).filter((one) => paths[one].get && !/{|health/.test(one)))
    expect((await user.request(path, { redirect: 'manual' })).status, path).toBeLessThan(500);
  const gallery = await user.call('GET /api/media');
  const files = await Promise.all(gallery.map(async ({ url }) => (await user.request(url)).status));
  expect(files).toEqual(Array(8).fill(200));

  await user.call('PUT /api/posts/pause', { body: { paused: false } });
  const due = sql`select id, state from deliveries where network <> 'whatsapp' and due_at < ${app.in(2 * DAY)}`;
  const ids = (await app.rows(due)).map(({ id }) => id);
  await app.runFor(2 * DAY);
  expect(await app.rows(sql`select distinct state from deliveries where id in ${ids}`)).toEqual([
    { state: 'published' },
  ]);
});
