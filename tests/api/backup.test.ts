// @module-tag postgres
import { existsSync } from 'node:fs';
import { mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, inject, it } from 'vitest';
import { backup } from '../../src/cli/backup.ts';
import { restore, resume } from '../../src/cli/restore.ts';
import { DAY, HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { withCleanup } from '../../src/server/infra/cleanup.ts';
import { readConfig } from '../../src/server/infra/config.ts';
import { openPool } from '../../src/server/infra/db/database.ts';
import { knownMigrations } from '../../src/server/infra/db/migrate.ts';
import { createLog } from '../../src/server/infra/log.ts';
import { createStorage } from '../../src/server/integrations/storage/index.ts';
import { openBackup } from '../../src/server/workflows/backup/open-backup.ts';
import { checkBackup, restoreBackup } from '../../src/server/workflows/backup/restore-backup.ts';
import { testApp } from '../support/app.ts';
import { apiClient } from '../support/client.ts';
import { newInstall } from '../support/install.ts';
import { photo } from '../support/pictures.ts';
import { S3_SETTINGS } from '../support/stores.ts';

const SECRET_KEY = 'a key for the backup tests, and nothing else';
const AWKWARD = 'Asali ya Kĩrĩnyaga 🍯\n"KES 850" \\ \u2028 it\'s $1';
// The source is always embedded, so where the tests have PostgreSQL and S3 this is also a move to them.
const TARGET = { SECRET_KEY, ...S3_SETTINGS };

const app = testApp({ SECRET_KEY, DATABASE_URL: '' });
let folder, file, owner, resting, picture, posts, target;

const on = (settings = {}) => ({
  config: readConfig({ ...target.env, ...TARGET, ...settings }),
  clock: app.now,
  log: createLog('silent'),
});

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'chapisha-backup-'));
  file = join(folder, 'backup.zip');
  target = await newInstall(inject('blankDataDir'));
  [owner, resting] = [await app.newUser(), await app.newUser()];
  await owner.connect('Facebook');
  await resting.call('PUT /api/posts/pause', { body: { paused: true } });
  picture = await owner.upload('hive.jpg', await photo());
  const save = (text: string, wait: number) =>
    owner.save({ platform: 'Facebook', text, media: [picture.id], scheduledTime: app.in(wait) });
  posts = { soon: await save('Sent after the backup', MINUTE), later: await save(AWKWARD, DAY) };
});
afterAll(() => Promise.all([rm(folder, { recursive: true }), target.remove()]));

describe('a backup', () => {
  it('is made while the server runs, for its owner alone and without the key', async () => {
    expect(await backup(app.services, [file])).toMatch(/Accounts: 2\. Posts: 2\..* Files: 2\.\n.*SECRET_KEY/);
    expect((await stat(file)).mode & 0o777).toBe(0o600);
    expect(await readdir(join(app.services.config.DATA_DIR, 'tmp'))).toEqual([]);
    await expect(backup(app.services, [file])).rejects.toThrow('exists already');
    await expect(backup(app.services, [join(folder, 'none/b.zip')])).rejects.toThrow('There is no folder');
  });

  it('is refused with another key, or by an older release', async () => {
    const DATA_DIR = join(folder, 'untouched');
    for (const key of ['', 'another key, of at least 32 characters'])
      await expect(restore(on({ DATA_DIR, SECRET_KEY: key }), [file])).rejects.toThrow(
        'needs the secret key',
      );
    expect(existsSync(DATA_DIR)).toBe(false);

    const opened = await openBackup(file);
    opened.close();
    opened.manifest.migrations.push(Date.now());
    await expect(checkBackup(opened, on().config)).rejects.toThrow('written by a newer Chapisha');
  });

  it('restores nothing when it is cut short or has one wrong byte', async () => {
    const whole = await readFile(file);
    const flipped = Buffer.from(whole);
    flipped[whole.indexOf('/original') + 200] ^= 1;
    for (const [bytes, cause] of [
      [whole.subarray(0, -100), 'not a whole Chapisha backup'],
      [flipped, 'original is damaged'],
    ]) {
      await writeFile(join(folder, 'damaged.zip'), bytes);
      await expect(restore(on(), [join(folder, 'damaged.zip')])).rejects.toThrow(cause);
    }
  });

  it('is loaded as its release left it, and then upgraded, in the same transaction', async () => {
    const raising = "do $$ begin raise 'saw % posts', (select count(*) from posts); end $$";
    const later = [...knownMigrations(), { folderMillis: Date.now(), hash: '', sql: [raising] }];
    const { config, log } = on();
    const restoring = withCleanup(async (onStop) => {
      const opened = await openBackup(file);
      onStop(async () => opened.close());
      const pool = await openPool(config, log, onStop);
      return {
        inDoubt: await restoreBackup({ ...on(), pool, storage: createStorage(config) }, opened, later),
      };
    });
    await expect(restoring).rejects.toThrow('saw 2 posts');
  });
});

describe('a restored install', () => {
  let user;
  const statusOf = async ({ id }) =>
    (await user.call('GET /api/posts/scheduled')).find((post) => post.id === id).status;

  it('has every row and file, and its people still logged in', async () => {
    await app.runFor(HOUR);
    const original = await (await owner.request(picture.url)).arrayBuffer();
    expect(await restore(on(), [file])).toContain('fell due since the backup: 1.');
    await expect(restore(on(), [file])).rejects.toThrow('already has accounts');

    await app.restart({ ...target.env, ...TARGET });
    user = apiClient(app.origin, owner.token);
    expect(await (await user.request(picture.url)).arrayBuffer()).toEqual(original);
    expect((await user.call('GET /api/notices'))[0].title).toBe('Chapisha was restored from a backup');
    await app.newUser();
  });

  it('is paused, and once resumed does not send again what fell due since', async () => {
    await app.runFor(DAY);
    expect(await statusOf(posts.soon)).toBe('unconfirmed');
    expect(await statusOf(posts.later)).toBe('held');
    expect(await resume(on(), [])).toBe('Workspaces resumed: 1.');
    await app.runFor(HOUR);
    expect(await statusOf(posts.soon)).toBe('unconfirmed');
    expect(await statusOf(posts.later)).toBe('published');
    expect((await app.sandbox.send('posts')).map(({ text }) => text)).toEqual([AWKWARD]);
    expect(await apiClient(app.origin, resting.token).call('GET /api/posts/pause')).toEqual({ paused: true });
  });
});
