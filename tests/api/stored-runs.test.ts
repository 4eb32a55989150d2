import { join } from 'node:path';
import { expect, inject, it, onTestFinished } from 'vitest';
import { restore } from '../../src/cli/restore.ts';
import { readConfig } from '../../src/server/infra/config.ts';
import SHOWN_THEN from '../fixtures/stored-runs.json' with { type: 'json' };
import { testApp } from '../support/app.ts';
import { apiClient, PASSWORD } from '../support/client.ts';
import { newInstall } from '../support/install.ts';
import { KEPT } from '../support/kept-backup.ts';

const app = testApp();

// The backup was made with schema 1: a previewed run, a run of the brand's products, a notice, and a campaign still to be written.
it("opens the first release's runs and campaigns as they were, and goes on with them", async () => {
  const install = await newInstall(inject('blankDataDir'));
  onTestFinished(install.remove);
  const settings = { ...install.env, SECRET_KEY: KEPT.secretKey };
  await restore({ ...app.services, config: readConfig(settings) }, [
    join(import.meta.dirname, '../fixtures/stored-runs.zip'),
  ]);
  await app.restart(settings);
  const body = { emailOrUsername: KEPT.username, password: PASSWORD };
  const user = apiClient(app.origin, (await app.visitor.call('POST /api/auth/login', { body })).token);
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
  await app.restart();
});
