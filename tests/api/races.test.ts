// @module-tag postgres
import { sql } from 'drizzle-orm';
import pg from 'pg';
import { describe, expect, it } from 'vitest';
import { DAY } from '../../src/domain/time/durations.ts';
import { pruneUnusedPosters } from '../../src/server/workflows/gallery/delete-media.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { CONTACTS } from '../support/facts.ts';
import { runStarter, upload } from '../support/runs.ts';
import { addClient } from '../support/team.ts';

type Change = () => Promise<{ status: number }>;

// The embedded database has one connection, so nothing can race in it.
describe.runIf(process.env.TEST_DATABASE_URL)('changes that race in one workspace', () => {
  const app = testApp({ BILLING: 'off' });

  /** A workspace with a waiting post that has a photo and a product, and all that can be done to them. */
  async function stage(user) {
    const photo = await upload(user);
    const name = uniqueText('Heels');
    const { product } = await user.call('POST /api/products', {
      body: { name, price: 'KES 2,500', mediaIds: [photo] },
    });
    const content = { text: `${name} at KES 2,500`, media: [photo], productIds: [product.id] };
    const fresh = { ...content, platform: 'Facebook', scheduledTime: app.in(DAY), needsApproval: true };
    const post = await user.save(fresh);
    const call = (key: string, params: object, body?: object, query?: object) => () =>
      user.attempt(key, { params, body, query });
    const seen = [{ id: post.id, version: post.version }];
    return {
      'delete the photo': call('DELETE /api/media/:id', { id: photo }, undefined, { cancelPosts: 'true' }),
      edit: call('PUT /api/posts/:id', post, { ...content, version: post.version }),
      cancel: call('POST /api/posts/:id/cancel', post),
      pause: call('PUT /api/posts/pause', {}, { paused: true }),
      save: call('POST /api/save-post', {}, fresh),
      duplicate: call('POST /api/posts/:id/duplicate', post),
      move: call('POST /api/posts/:id/move', post, { scheduledTime: app.in(2 * DAY) }),
      approve: call('POST /api/approvals/approve', {}, { posts: seen }),
      'describe the photo': call('PUT /api/media/:id', { id: photo }, { altText: 'Red heels' }),
      reprice: call('PUT /api/products/:id', product, { price: 'KES 2,200' }),
      replace: call('POST /api/posts/replace', {}, { find: 'Heels', replace: 'Shoes', posts: seen }),
      comment: call('POST /api/posts/:id/comments', post, { text: 'Nice' }),
    } satisfies Record<string, Change>;
  }

  /** Starts each change once the last has ended or met a lock, while every delivery is held. Then lets them all go. */
  async function race(changes: Change[]) {
    const gate = new pg.Client(app.services.config.DATABASE_URL);
    await gate.connect();
    await gate.query('begin; select from deliveries for update');
    const waiting = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    const answers = [];
    let ended = 0;
    for (const change of changes) {
      answers.push(change().finally(() => (ended += 1)));
      await expect
        .poll(async () => ended + (await app.rows(waiting)).length, { interval: 5, timeout: 30_000 })
        .toBeGreaterThanOrEqual(answers.length);
    }
    await gate.end();
    const statuses = (await Promise.all(answers)).map(({ status }) => status);
    expect(app.logs.splice(0).filter((line) => line.includes('deadlock'))).toEqual([]);
    expect(statuses.filter((status) => ![200, 404, 409].includes(status))).toEqual([]);
    return statuses;
  }

  const RIVALS = 'edit cancel pause save duplicate move approve reprice replace comment'.split(' ');
  it.each([...RIVALS, 'describe the photo'])('lets "%s" and deleting the photo take turns', async (rival) => {
    const user = await app.connectedUser('Facebook');
    for (const order of [
      [rival, 'delete the photo'],
      ['delete the photo', rival],
    ]) {
      await user.call('PUT /api/posts/pause', { body: { paused: false } });
      const changes = await stage(user);
      const [first] = await race(order.map((name) => changes[name]));
      expect(first).toBe(200);
      const waiting = (await user.posts()).filter(
        ({ status }) => status === 'held' || status === 'scheduled',
      );
      expect(waiting.filter(({ media }) => media.length === 0)).toEqual([]);
    }
  });

  it.each(['first', 'last'])('deletes a workspace that is %s among many changes', async (place) => {
    const user = await addClient(await app.newUser(), 'Duka');
    await user.connect('Facebook');
    const run = await runStarter(app)(user, { instruction: 'Pure honey, KES 850', plan: 'one' });
    await run.ideas();
    const others: Change[] = [
      ...Object.values(await stage(user)),
      () => user.attempt('POST /api/runs/:id/schedule', { params: run.params, body: {} }),
      () => user.attempt('DELETE /api/runs/:id', { params: run.params }),
      () => user.attempt('PUT /api/brand', { body: CONTACTS }),
      () => user.attempt('POST /api/platforms/disconnect', { body: { platform: 'Facebook' } }),
    ];
    const remove = () =>
      user.attempt('POST /api/workspaces/:id/delete', {
        params: { id: user.workspaceId },
        body: { name: 'Duka' },
      });
    await race(place === 'first' ? [remove, ...others] : [...others, remove]);
    expect(await app.rows(sql`select from workspaces where id = ${user.workspaceId}`)).toEqual([]);
  });

  it('keeps an old poster that a post takes up while upkeep runs', async () => {
    const user = await app.connectedUser('Facebook');
    const poster = await upload(user);
    await app.rows(sql`update media set origin = 'poster', created_at = '2020-01-01' where id = ${poster}`);
    const post = await user.save({ platform: 'Facebook', text: 'Heels', scheduledTime: app.in(DAY) });
    const body = { text: 'Heels', media: [poster], version: post.version };
    await race([
      () => user.attempt('PUT /api/posts/:id', { params: post, body }),
      () => pruneUnusedPosters(app.services).then(() => ({ status: 200 })),
    ]);
    expect((await user.post(post.id)).media).toMatchObject([{ id: poster }]);
  });

  it('counts each idea once when two calls schedule one run', async () => {
    const user = await app.connectedUser('Facebook');
    const run = await runStarter(app)(user, { instruction: 'Pure Baringo honey, KES 850 for 500g' });
    const { length } = await run.ideas();
    const answers = await Promise.all([run.schedule(), run.schedule()]);
    expect(answers[0].scheduled + answers[1].scheduled).toEqual(length);
    expect(await user.posts()).toHaveLength(length);
  });
});
