// @module-tag postgres
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { unzipSync } from 'fflate';
import pg from 'pg';
import { expect, it } from 'vitest';
import { DAY } from '../../src/domain/time/durations.ts';
import { knownMigrations } from '../../src/server/infra/db/migrate.ts';
import SHOWN_THEN from '../fixtures/stored-runs.json' with { type: 'json' };
import { testApp } from '../support/app.ts';
import { apiClient, PASSWORD } from '../support/client.ts';
import { newInstall } from '../support/install.ts';
import { KEPT } from '../support/kept-backup.ts';
import { restoredInstall } from '../support/restored-install.ts';

// Release 0.1.0 made all three from its demo: the data folder, its backup, and that restored to PostgreSQL.
const made = (name: string) => join(import.meta.dirname, '../fixtures/release-0.1.0', name);
const backup = unzipSync(readFileSync(made('backup.zip')));

/** Migrations have moved these to other columns, where the test of runs, below, finds them. */
const MOVED = { runs: ['commission', 'due_at', 'stands_in'], generated_posts: ['position', 'idea'] };
/** The job queue keeps these now. */
const DROPPED = {
  runs: ['lease_id'],
  imports: ['due_at'],
  outgoing_mail: ['attempts', 'due_at'],
  outgoing_pushes: ['attempts', 'due_at'],
};
/** Whoever hears of posts now hears of the inbox too. */
const WIDENED = { users: ['mail_topics'] };
/** A restore pauses posting. */
const PAUSED = { deliveries: ['holds', 'due_at'] };

const app = testApp({}, { startsBlank: false });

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

const fromBackup = () => restoredInstall(made('backup.zip'), KEPT.madeAt);

async function logIn(emailOrUsername = KEPT.username, password = PASSWORD) {
  const { token } = await app.visitor.call('POST /api/auth/login', { body: { emailOrUsername, password } });
  return apiClient(app.origin, token);
}

function* storedRows() {
  for (const [path, bytes] of Object.entries(backup)) {
    const table = /^rows\/(\w+)/.exec(path)?.[1];
    if (!table) continue;
    const changed = [MOVED, DROPPED, WIDENED, PAUSED].flatMap((columns) => columns[table] ?? []);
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
  await app.moveTo(await open(), { SECRET_KEY: KEPT.secretKey });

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

  const user = await logIn('demo', 'karibu-chapisha');
  expect(await user.call('GET /api/account/notifications')).toEqual({
    publishing: true,
    reminder: true,
    approval: true,
    billing: true,
    inbox: true,
    marketing: false,
  });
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

// The backup was made with schema 1: a previewed run, a run of the brand's products, a notice, and a campaign still to be written.
it("opens the first release's runs and campaigns as they were, and goes on with them", async () => {
  await app.moveTo(await restoredInstall(join(import.meta.dirname, '../fixtures/stored-runs.zip')));
  const user = await logIn();
  const postsOf = async (id) => (await user.call('GET /api/runs/:id/posts', { params: { id } })).posts;
  const byId = (a, b) => a.id.localeCompare(b.id);

  // A restore pauses posting, and the cards would say so.
  await user.call('PUT /api/posts/pause', { body: { paused: false } });
  for (const [id, { counts, posts }] of Object.entries(SHOWN_THEN)) {
    expect((await user.call('GET /api/runs/:id', { params: { id } })).counts).toEqual(counts);
    expect((await postsOf(id)).toSorted(byId)).toMatchObject(posts.toSorted(byId));
  }

  const [honey, products, notice, campaign] = Object.keys(SHOWN_THEN);
  await user.call('PUT /api/brand', { body: { name: 'Tamu', till: '333444' } });
  await user.call('POST /api/runs/:id/resume', { params: { id: honey }, body: {} });
  await app.runScheduled('queue-waiting-work');
  await app.runJobs('write-run');
  const texts = (await postsOf(honey)).map(({ text }) => text);
  expect(texts).toEqual(Array(6).fill(expect.stringContaining('KES 850')));
  expect(texts.join()).not.toContain('111222');
  expect((await postsOf(campaign)).map(({ phase }) => phase)).toEqual(['launch', 'remind', 'last-call']);
  const [closed] = await postsOf(notice);
  const again = await user.call('POST /api/generated-posts/:id/revise', {
    params: closed,
    body: { change: { kind: 'regenerate' } },
  });
  expect(again.text).toContain('stocktaking');
  expect(
    await user.call('POST /api/runs/:id/schedule', { params: { id: products }, body: {} }),
  ).toMatchObject({ scheduled: 2, drafts: 3, refused: [] });
});

const keptBackups = readdirSync(KEPT.folder);

it('keeps a backup of the current tables (npm run backup-fixture makes it)', () => {
  expect(keptBackups).toContainEqual(expect.stringContaining(`-schema-${knownMigrations().length}.zip`));
});

it.each(keptBackups)('restores the kept backup %s, and publishes what it had scheduled', async (name) => {
  await app.moveTo(await restoredInstall(join(KEPT.folder, name)));
  const user = await logIn();
  await user.call('PUT /api/posts/pause', { body: { paused: false } });
  await app.runFor(2 * DAY);

  const posts = await user.call('GET /api/posts/scheduled');
  expect(posts.map(({ status }) => status)).toEqual(Array(4).fill('published'));
  expect(await app.sandbox.copiesOf(KEPT.sent)).toHaveLength(1);
  expect(await app.sandbox.copiesOf(KEPT.coming)).toHaveLength(KEPT.platforms.length);
});

it("keeps the first release's accounts working on a public site, and asks them to confirm", async () => {
  const install = await restoredInstall(join(KEPT.folder, '0.1.0-schema-1.zip'));
  await app.moveTo(install, { PUBLIC_URL: install.origin, SANDBOX: 'on' });
  const user = await logIn();
  expect(await user.call('GET /api/auth/profile')).toMatchObject({
    emailConfirmed: false,
    confirmation: 'asked',
  });
  const body = { role: 'editor', email: 'friend@example.com' };
  expect((await user.call('POST /api/team/invites', { body })).mailed).toBe(true);
});
