import { eq } from 'drizzle-orm';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { collectNow } from '../../src/server/features/analytics/collector/collect.ts';
import { forgetFigures } from '../../src/server/features/analytics/collector/forget.ts';
import { nextPostRead } from '../../src/server/features/analytics/collector/read-times.ts';
import { describePost, openingOf } from '../../src/server/features/analytics/dashboard/post-lists.ts';
import { postFigures } from '../../src/server/features/analytics/tables.ts';
import { spendEntries } from '../../src/server/features/billing/spend-tables.ts';
import { channels } from '../../src/server/features/channels/tables.ts';
import { NetworkError } from '../../src/server/integrations/networks/outcome.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { photo } from '../support/pictures.ts';

const app = testApp();
const read = (user, call: string, query = {}) => user.call(`GET /api/dashboard/${call}`, { query });
const metricsOf = (network: string) => app.services.networks[network].client.metrics;

async function collectAfter(milliseconds: number) {
  app.advance(milliseconds);
  await collectNow(app.services);
}

/** A new user with one post that has just gone out. */
async function publisher(platform: string) {
  const user = await app.newUser();
  await user.connect(platform);
  const media = platform === 'Instagram' ? (await user.upload('jars.jpg', await photo())).id : undefined;
  const post = await user.save({ platform, text: uniqueText(), media, scheduledTime: app.in(0) });
  await app.runDue();
  return { ...user, sent: post.deliveries[0] };
}

// Leaves no channel for a later test's rounds to read.
afterEach(async () => {
  vi.restoreAllMocks();
  await app.services.db.update(channels).set({ status: 'disconnected' });
});

describe('the dashboard', () => {
  it("counts each post once, on the workspace's own date, week and month", async () => {
    const user = await app.newUser();
    await user.connect('Facebook');
    await user.upload('jars.jpg', await photo());
    const save = (scheduledTime: string, details = {}) =>
      user.save({ platform: 'Facebook', text: `At ${scheduledTime}. Karibu`, scheduledTime, ...details });
    await save('2027-01-04T23:30');
    const held = await save('2027-01-05T00:30', { type: 'event' });
    await save('2027-01-10T23:30');
    await save('2027-01-11T00:00');
    await save('2027-02-01T00:30');
    await save('2027-01-04T12:00', { platform: 'X' });
    await user.call('POST /api/posts/:id/cancel', { params: await save('2027-01-04T13:00') });
    await user.call('POST /api/posts/:id/ask-approval', { params: held });
    await user.call('PUT /api/dashboard/goal', { body: { postsPerWeek: 4 } });

    expect(await read(user, 'posts-summary')).toEqual({
      todayPosts: 1,
      pendingApproval: 1,
      strategyProgress: 75,
      upcomingPosts: 5,
      needAttention: 0,
      postsThisWeek: 3,
      weeklyGoal: 4,
    });
    expect(await read(user, 'month', { month: '2027-01' })).toEqual(
      ['04', '05', '10', '11'].map((day) => ({ date: `2027-01-${day}`, posts: 1 })),
    );
    expect(await read(user, 'month', { month: '2027-02' })).toEqual([{ date: '2027-02-01', posts: 1 }]);
    expect(await read(user, 'day', { date: '2027-01-05' })).toMatchObject([{ id: held.id, status: 'held' }]);
    expect(await read(user, 'upcoming-posts', { limit: 1 })).toMatchObject([
      { title: 'At 2027-01-04T23:30.', description: 'At 2027-01-04T23:30. Karibu' },
    ]);
    expect(await read(user, 'post-types-distribution')).toEqual([
      { name: 'Promotional', value: 4 },
      { name: 'Event', value: 1 },
    ]);
    expect(await read(user, 'media-stats')).toEqual({ totalMedia: 1 });
    expect(await read(user, 'first-steps')).toEqual({
      connected: true,
      uploaded: true,
      scheduled: true,
      published: false,
    });

    // 00:10 in Nairobi, while it is still Monday in UTC.
    await app.runFor(15 * HOUR + 10 * MINUTE);
    expect(await read(user, 'posts-summary')).toMatchObject({ todayPosts: 1, upcomingPosts: 4 });
    expect((await read(user, 'engagement-trend')).at(-1)).toMatchObject({ day: 'Tue', date: '2027-01-05' });
    await collectAfter(0);
  });

  it("shows a new user nothing of anyone else's", async () => {
    const user = await app.newUser();
    expect(await read(user, 'posts-summary')).toMatchObject({
      todayPosts: 0,
      pendingApproval: 0,
      strategyProgress: 0,
    });
    expect(await read(user, 'top-post')).toBeNull();
    expect(await read(user, 'media-stats')).toEqual({ totalMedia: 0 });
    expect((await read(user, 'ai-performance')).handWritten).toEqual({
      posts: 0,
      averageInteractions: null,
      engagement: null,
    });
    expect((await read(user, 'engagement-trend')).map(({ likes }) => likes)).toEqual([0, 0, 0, 0, 0, 0, 0]);
    for (const list of ['upcoming-posts', 'post-types-distribution', 'followers'])
      expect(await read(user, list)).toEqual([]);

    for (const [key, input] of [
      ['PUT /api/dashboard/goal', { body: { postsPerWeek: 0 } }],
      ['PUT /api/dashboard/goal', { body: { postsPerWeek: 2.5 } }],
      ['GET /api/dashboard/month', { query: { month: '2027-13' } }],
      ['GET /api/dashboard/day', { query: { date: '2027-02-31' } }],
      ['GET /api/dashboard/day', { query: { date: '0000-01-01' } }],
    ] as const)
      expect((await user.attempt(key, input)).status).toBe(400);
  });

  it('compares generated posts with hand-written ones', async () => {
    const user = await publisher('X');
    const { posts } = await user.call('POST /api/generate-posts', {
      body: { instruction: 'Fresh honey, KES 600', platforms: ['X'] },
    });
    await user.save({ ...posts[0], scheduledTime: app.in(0) });
    await app.runDue();
    await collectAfter(HOUR);
    const one = { posts: 1, averageInteractions: expect.any(Number), engagement: expect.any(Number) };
    expect(await read(user, 'ai-performance')).toEqual({
      generated: one,
      handWritten: one,
      ahead: null,
      sandbox: true,
    });
  });
});

describe('the collector', () => {
  it.each(['X', 'Facebook', 'Instagram'])(
    "shows %s's first like within a minute, and then each day's gain",
    async (platform) => {
      const user = await publisher(platform);
      await collectAfter(MINUTE);
      const first = await read(user, 'top-post');
      expect(first).toMatchObject({ likes: 1, comments: 0, views: 23, engagement: 4.3, sandbox: true });

      await collectAfter(7 * DAY - MINUTE);
      const { likes } = await read(user, 'top-post');
      expect((await read(user, 'engagement-trend')).at(-1)).toMatchObject({
        likes: likes - 1,
        sandbox: true,
      });
      expect(await read(user, 'followers')).toMatchObject([
        { followers: expect.any(Number), weekChange: 14 },
      ]);
    },
  );

  it.each([
    ['X', 'impression_count'],
    ['Facebook', 'post_media_view'],
    ['Instagram', 'views'],
  ])(
    'loses only the views when %s retires %s, and counts them once when they return',
    async (platform, metric) => {
      const user = await publisher(platform);
      await collectAfter(MINUTE);
      await app.sandbox.send('metrics', { retired: [metric] });
      await collectAfter(6 * HOUR);
      const known = expect.any(Number);
      expect(await read(user, 'top-post')).toMatchObject({
        likes: known,
        comments: known,
        shares: known,
        views: null,
        engagement: null,
      });

      await app.sandbox.send('metrics', { retired: [] });
      await collectAfter(DAY);
      const gained = (await read(user, 'engagement-trend')).reduce((sum, { views }) => sum + views, 0);
      expect(gained).toBe((await read(user, 'top-post')).views);
    },
  );

  it('reads once with several workers, and counts a paid read once per UTC day', async () => {
    const user = await publisher('X');
    const reads = vi.spyOn(metricsOf('x'), 'readPosts');
    app.advance(MINUTE);
    async function worker() {
      await app.runScheduled('queue-due-reads');
      await app.runJobs('read-figures');
    }
    await Promise.all([worker(), worker(), worker()]);
    expect(reads).toHaveBeenCalledTimes(1);
    await collectAfter(5 * MINUTE);
    expect(reads).toHaveBeenCalledTimes(2);

    const { id } = await user.call('GET /api/auth/profile');
    const spent = await app.services.db.select().from(spendEntries).where(eq(spendEntries.userId, id));
    const paidFor = spent
      .filter(({ item }) => item === 'x_read')
      .map(({ reference }) => reference.slice(0, 4));
    expect(paidFor.toSorted()).toEqual(['post', 'user']);
  });

  it('pays for a post on six days of its life', () => {
    const published = new Date('2027-01-04T23:00Z');
    const days = new Set();
    for (let time = published; (time = nextPostRead(published, time, true));)
      days.add(time.toISOString().slice(0, 10));
    expect(days.size).toBe(6);
  });

  it('leaves a throttled channel alone for as long as asked, and reads the others', async () => {
    const [throttled, other] = [await publisher('Facebook'), await publisher('X')];
    vi.spyOn(metricsOf('facebook'), 'readPosts').mockRejectedValueOnce(
      new NetworkError('retry', 'Slow down.', HOUR),
    );
    await collectAfter(MINUTE);
    expect(await read(other, 'top-post')).toMatchObject({ likes: 1 });
    await collectAfter(59 * MINUTE);
    expect(await read(throttled, 'top-post')).toBeNull();
    await collectAfter(MINUTE);
    expect(await read(throttled, 'top-post')).toMatchObject({ network: 'facebook' });
  });

  it("obeys a network's terms: nothing derived, and nothing kept too long or after a disconnect", async () => {
    const metrics = Object.assign(metricsOf('facebook'), { barsDerivedFigures: true, keepDays: 3 });
    onTestFinished(() => void Object.assign(metrics, { barsDerivedFigures: undefined, keepDays: undefined }));
    const user = await publisher('Facebook');
    async function storedLikes() {
      await forgetFigures(app.services);
      return (
        await app.services.db.select().from(postFigures).where(eq(postFigures.deliveryId, user.sent.id))
      )[0].likes;
    }

    await collectAfter(MINUTE);
    expect(await storedLikes()).toBe(1);
    expect(await read(user, 'top-post')).toBeNull();
    expect((await read(user, 'engagement-trend')).at(-1).sandbox).toBe(false);
    app.advance(3 * DAY);
    expect(await storedLikes()).toBeNull();
    expect(await read(user, 'followers')).toMatchObject([{ followers: null }]);

    await collectAfter(0);
    expect(await storedLikes()).toBeGreaterThan(1);
    await user.call('POST /api/platforms/disconnect', { body: { platform: 'Facebook' } });
    expect(await storedLikes()).toBeNull();
  });
});

it('names a post by more than its greeting', () => {
  expect(describePost('New in! Red heels. Come by.', undefined).title).toBe('New in! Red heels.');
  expect(openingOf('Karibu sana.\n\nRed heels: KES 2,500')).toBe('Karibu sana. Red heels: KES 2,500');
});
