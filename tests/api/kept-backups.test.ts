import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { restore } from '../../src/cli/restore.ts';
import { DAY } from '../../src/domain/time/durations.ts';
import { readConfig } from '../../src/server/infra/config.ts';
import { knownMigrations } from '../../src/server/infra/db/migrate.ts';
import { testApp } from '../support/app.ts';
import { apiClient, PASSWORD } from '../support/client.ts';
import { newInstall } from '../support/install.ts';
import { KEPT } from '../support/kept-backup.ts';

const names = readdirSync(KEPT.folder);

it('keeps a backup of the current tables (npm run backup-fixture makes it)', () => {
  expect(names).toContainEqual(expect.stringContaining(`-schema-${knownMigrations().length}.zip`));
});

describe.each(names)('the kept backup %s', (name) => {
  const app = testApp();

  it('restores, and publishes what it had scheduled', async () => {
    const install = await newInstall(inject('blankDataDir'));
    onTestFinished(install.remove);
    const settings = { ...install.env, SECRET_KEY: KEPT.secretKey };
    await restore({ ...app.services, config: readConfig(settings) }, [join(KEPT.folder, name)]);
    await app.restart(settings);

    const body = { emailOrUsername: KEPT.username, password: PASSWORD };
    const user = apiClient(app.origin, (await app.visitor.call('POST /api/auth/login', { body })).token);
    await user.call('PUT /api/posts/pause', { body: { paused: false } });
    await app.runFor(2 * DAY);

    const posts = await user.call('GET /api/posts/scheduled');
    expect(posts.map(({ status }) => status)).toEqual(Array(4).fill('published'));
    expect(await app.sandbox.copiesOf(KEPT.sent)).toHaveLength(1);
    expect(await app.sandbox.copiesOf(KEPT.coming)).toHaveLength(KEPT.platforms.length);
    await app.restart();
  });
});
