import { expect, it } from 'vitest';
import { DAY, HOUR } from '../../src/domain/time/durations.ts';
import { collectNow } from '../../src/server/features/analytics/collector/collect.ts';
import { enrol } from '../../src/server/features/analytics/collector/enrol.ts';
import { detachDeliveries } from '../../src/server/features/posts/deliveries/detach.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { putOnPlan } from '../support/plans.ts';
import { resultsOwner } from '../support/results.ts';

const app = testApp();
const dayIn = (days: number) => app.in(days * DAY).slice(0, 10);
const outlineOf = (details = {}) => ({
  name: 'Honey week',
  goal: 'sale',
  instruction: 'Pure Baringo honey, KES 850 for 500g, free delivery in Nairobi',
  firstDay: dayIn(2),
  lastDay: dayIn(5),
  platforms: ['Facebook'],
  ...details,
});

async function planned(details = {}, user?) {
  user ??= await app.newUser();
  await user.connect('Facebook');
  const campaign = await user.call('POST /api/campaigns', { body: outlineOf(details) });
  const params = { id: campaign.id };
  const route = (method: string, path: string) => `${method} /api/campaigns/:id${path}`;
  const send = (method: string, path: string, body?: object) =>
    user.call(route(method, path), { params, body });
  const refusal = async (method: string, path: string, body?: object) =>
    (await user.attempt(route(method, path), { params, body })).body.code;

  async function write() {
    const run = { id: (await send('POST', '/write')).runId };
    await app.runJobs('write-run');
    return {
      posts: async () => (await user.call('GET /api/runs/:id/posts', { params: run })).posts,
      schedule: () => user.call('POST /api/runs/:id/schedule', { params: run, body: {} }),
      discard: () => user.call('DELETE /api/runs/:id', { params: run }),
    };
  }
  return { user, campaign, send, refusal, write };
}

const statuses = async (user) => (await user.posts()).map(({ status }) => status);
const times = (posts) => posts.map(({ scheduledTime }) => scheduledTime.slice(5, 16));

it('writes the plan as edited, and moves all but its occasions, once', async () => {
  const { user, campaign, send, refusal, write } = await planned();
  const [tease, launch, , lastCall] = campaign.plan;
  const greeting = { ...tease, localTime: '2027-01-25T13:00', occasion: 'end-month' };
  await send('PUT', '/plan', { plan: [greeting, { ...lastCall, localTime: '2027-01-10T10:30' }, launch] });
  expect(await send('GET', '')).toMatchObject({ lastDay: '2027-01-10', posts: { planned: 3 } });

  const run = await write();
  const written = await run.posts();
  expect(written).toMatchObject([{ phase: 'launch' }, { phase: 'last-call' }, { angle: 'holiday' }]);
  expect(await refusal('PUT', '/plan', { plan: [launch] })).toBe('already_written');
  expect(await refusal('POST', '/write')).toBe('already_written');
  await user.save(written[0]);
  await user.save(written[2]);

  for (let calls = 0; calls < 2; calls += 1) await send('POST', '/shift', { firstDay: '2027-01-08' });
  const moved = ['01-09T05:00', '01-12T07:30', '01-25T10:00'];
  expect(times(await run.posts())).toEqual(moved);
  await run.schedule();
  expect(times(await user.posts())).toEqual(moved);
  expect((await user.posts())[0].deliveries[0].nextAttemptAt).toBe('2027-01-09T05:00:00.000Z');
  expect(await refusal('POST', '/shift', { firstDay: '2027-01-01' })).toBe('past_time');

  await user.call('POST /api/posts/:id/cancel', { params: (await user.posts())[0] });
  expect((await send('GET', '')).unsentPosts).toBe(2);
  await send('DELETE', '');
  expect(await statuses(user)).toEqual(['cancelled', 'cancelled', 'cancelled']);
});

it("plans by the workspace's own best hour", async () => {
  const user = await resultsOwner(app, 'Facebook');
  const past = Array.from({ length: 30 }, (_, post) => ({
    at: `${dayIn(-3 - post)}T${post % 3 ? '06' : '12'}:00Z`,
    likes: (post % 3 ? 10 : 100) + post,
  }));
  await user.add('facebook', ...past);
  const { plan } = await user.call('POST /api/campaigns', { body: outlineOf() });
  expect(plan.map(({ localTime }) => localTime.slice(11))).toEqual(['15:00', '08:00', '15:00', '08:00']);
});

it('keeps local times across a change of the clocks', async () => {
  const user = await app.newUser();
  await user.call('PUT /api/account/time-zone', { body: { timeZone: 'Europe/London' } });
  const { send, write } = await planned({ firstDay: '2027-03-27', lastDay: '2027-03-27' }, user);
  await (await write()).schedule();
  await send('POST', '/shift', { firstDay: '2027-03-29' });
  expect(times(await user.posts())).toEqual(['03-29T07:00']);
});

it('refuses bad days, starts no earlier than now, and reopens when its run is discarded', async () => {
  const { user, campaign, send, write } = await planned({ firstDay: dayIn(0), lastDay: dayIn(0) });
  expect(campaign.plan).toMatchObject([{ localTime: '2027-01-04T11:00', phase: 'launch' }]);
  for (const [details, words] of [
    [{ lastDay: dayIn(1) }, 'comes before'],
    [{ lastDay: dayIn(94) }, '93 days'],
    [{ firstDay: dayIn(-1) }, 'has passed'],
    [{ firstDay: '2027-02-31' }, 'must be a date'],
  ] as const) {
    const { status, body } = await user.attempt('POST /api/campaigns', { body: outlineOf(details) });
    expect(status).toBe(400);
    expect(body.message).toMatch(words);
  }
  await (await write()).discard();
  expect((await send('PUT', '', outlineOf())).plan).toHaveLength(4);
});

it('holds only its own posts while paused, whatever is done to them, then shows its results', async () => {
  const { user, send, write } = await planned();
  const run = await write();
  const first = await user.save((await run.posts())[0]);
  await user.save({ platform: 'Facebook', text: uniqueText(), scheduledTime: app.in(DAY) });
  await send('PUT', '/pause', { paused: true });
  await run.schedule();
  await user.call('POST /api/posts/bulk', {
    body: { ids: [first.id], action: 'schedule', scheduledTime: first.scheduledTime },
  });
  await app.runFor(4 * DAY);
  expect(await statuses(user)).toEqual(['held', 'held', 'held', 'held', 'published']);

  await send('PUT', '/pause', { paused: false });
  const holds = (await user.posts()).map(({ deliveries }) => deliveries[0].holds);
  expect(holds.slice(0, 4)).toEqual([['late'], ['late'], [], []]);
  await send('POST', '/shift', { firstDay: dayIn(0) });
  await app.runFor(4 * DAY);
  app.advance(HOUR);
  await enrol(app.services, 'all');
  await collectNow(app.services);

  expect(await send('GET', '')).toMatchObject({ status: 'ended', posts: { saved: 4, published: 4 } });
  const { total, byPhase, sandbox } = await send('GET', '/results');
  expect(byPhase.map(({ phase }) => phase)).toEqual(['tease', 'launch', 'remind', 'last-call']);
  expect(total.posts).toBe(4);
  expect(sandbox).toBe(true);
  expect(total.views).toBeGreaterThan(0);
});

it('stays paused when its account is erased and connected again', async () => {
  const { user, send, write } = await planned({ lastDay: dayIn(2) });
  await (await write()).schedule();
  await send('PUT', '/pause', { paused: true });
  const [post] = await user.posts();
  const { channelId } = post.deliveries[0];
  await detachDeliveries(app.services, channelId, channelId);
  const again = await user.call('POST /api/posts/:id/schedule', { params: post, body: {} });
  expect(again.post.deliveries[0].holds).toEqual(['campaign']);
});

it('needs Business to plan and write, but not to stop', async () => {
  const { user, send, refusal } = await planned();
  await putOnPlan(app, user, 'creator');
  expect((await user.attempt('POST /api/campaigns', { body: outlineOf() })).status).toBe(402);
  expect(await refusal('POST', '/write')).toBe('plan_limit');
  await send('DELETE', '');
  expect(await user.call('GET /api/campaigns')).toEqual([]);
});
