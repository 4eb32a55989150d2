import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { addDays, shortDate } from '../../src/domain/time/dates.ts';
import { HOUR } from '../../src/domain/time/durations.ts';
import { toWallClock } from '../../src/domain/time/wall-clock.ts';
import { collectNow } from '../../src/server/features/analytics/collector/collect.ts';
import { campaigns } from '../../src/server/features/campaigns/tables.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { photo } from '../support/pictures.ts';
import { putOnPlan } from '../support/plans.ts';
import { noisyLikes, resultsOwner } from '../support/results.ts';

const app = testApp();
const WEEK = { from: '2026-12-21', to: '2026-12-27' };
const nairobi = (time: string) => `${time}+03:00`;
const owner = (...platforms: string[]) => resultsOwner(app, ...platforms);

describe('results', () => {
  it('follow posts from publishing, each in the format that its network showed', async () => {
    const user = await owner('Facebook', 'X');
    const { id } = await user.upload('jars.jpg', await photo());
    const now = { scheduledTime: app.in(0), media: id, options: { format: 'story' } };
    await user.save({ platform: 'Facebook', text: uniqueText(), ...now });
    await user.save({ platform: 'X', text: uniqueText(), type: 'event', ...now });
    await app.runDue();
    app.advance(HOUR);
    await collectNow(app.services);

    const overview = await user.read('overview');
    expect(overview).toMatchObject({ totals: { posts: 2 }, readAt: app.in(0), sandbox: true });
    expect(overview.formats.map(({ key }) => key).toSorted()).toEqual(['image', 'story']);
    const { posts } = await user.read('posts', { channelId: user.idOn('x') });
    expect(posts).toMatchObject([
      { format: 'image', type: 'event', thumbnailUrl: expect.stringContaining(id) },
    ]);
    expect(posts[0].likes).toBeGreaterThan(0);
  });

  it("leave out the shop's own first comment and thread, unless the comment was refused", async () => {
    const user = await owner('Facebook', 'X');
    const firstComment = 'Order below';
    const save = (platform, options) =>
      user.save({ platform, text: uniqueText(), scheduledTime: app.in(0), options });
    await app.sandbox.send('faults', { service: 'facebook', fault: 'refuse-comment' });
    await save('Facebook', { firstComment });
    await app.runDue();
    await save('Facebook', { firstComment });
    await save('X', { firstComment, thread: [uniqueText(), uniqueText()] });
    await app.runDue();
    app.advance(HOUR);
    await collectNow(app.services);

    const { posts } = await user.read('posts');
    expect(posts).toHaveLength(3);
    const held = await app.sandbox.send('comments');
    for (const { title, comments } of posts) {
      const [copy] = await app.sandbox.copiesOf(title);
      const visitors = held.filter(({ postId, own }) => postId === copy.id && !own);
      expect(visitors).not.toEqual([]);
      expect(comments).toBe(visitors.length);
    }
  });

  it("set a range against the one before, by the workspace's days, and keep unknown apart from 0", async () => {
    const user = await owner('Facebook', 'X');
    const campaignId = randomUUID();
    await user.add(
      'facebook',
      { at: nairobi('2026-12-20T23:59'), likes: 200, comments: 0, views: 1000 },
      { at: nairobi('2026-12-21T00:30'), likes: 100, comments: 0, views: 2000, campaignId },
      { at: nairobi('2026-12-28T00:00'), likes: 999 },
    );
    await user.add(
      'x',
      { at: nairobi('2026-12-27T23:30'), likes: 50, comments: 0, format: 'image' },
      { at: nairobi('2026-12-23T10:00'), derivable: false, readAt: null, format: 'image' },
    );
    const overview = await user.read('overview', WEEK);

    // The 50 likes of unknown reach are in no rate.
    expect(overview.totals).toEqual({
      posts: 3,
      views: 2000,
      likes: 150,
      comments: 0,
      shares: null,
      interactions: 150,
      engagement: 5,
      followers: null,
    });
    expect(overview.previous).toMatchObject({ posts: 1, likes: 200, engagement: 20 });
    expect(overview.series.map(({ now }) => now.interactions)).toEqual([
      100,
      null,
      null,
      null,
      null,
      null,
      50,
    ]);
    expect(overview.series[6].before).toMatchObject({ from: '2026-12-20', interactions: 200 });
    expect(overview.heatMap).toEqual([
      { weekday: 0, hour: 0, posts: 1, perPost: 100 },
      { weekday: 6, hour: 23, posts: 1, perPost: 50 },
    ]);
    expect(overview.formats).toMatchObject([
      { key: 'text', perPost: 100, previous: { likes: 200 } },
      { key: 'image', perPost: 50, totals: { posts: 2, views: null }, previous: { likes: null } },
    ]);
    expect(overview.campaigns).toMatchObject([{ key: campaignId, name: 'Campaign from 21 Dec' }]);

    await app.services.db.insert(campaigns).values({
      id: campaignId,
      workspaceId: user.workspace,
      outline: { name: 'Hampers' } as any,
      plan: [],
      createdAt: app.now(),
    });
    expect((await user.read('overview', WEEK)).campaigns).toMatchObject([
      { name: 'Hampers', totals: { likes: 100 } },
    ]);

    const { series } = await user.read('overview', { from: '2026-09-01', to: '2026-12-27' });
    expect(series.slice(-2).map(({ now }) => now)).toMatchObject([
      { interactions: 200 },
      { ...WEEK, interactions: 150 },
    ]);
    expect(series[0].now.from).toBe('2026-09-01');

    const likesBy = async (query: object) =>
      (await user.read('posts', { ...WEEK, sort: 'likes', ...query })).posts.map(({ likes }) => likes);
    expect(await likesBy({})).toEqual([100, 50, null]);
    expect(await likesBy({ order: 'asc' })).toEqual([50, 100, null]);
    expect(await likesBy({ offset: 1, limit: 1 })).toEqual([50]);
  });

  it('keep 09:00 at 09:00 across a change of the clocks', async () => {
    const user = await owner('X');
    await user.moveTo('Europe/London');
    await user.add('x', { at: '2026-10-19T08:00Z', likes: 10 }, { at: '2026-10-26T09:00Z', likes: 20 });
    const { heatMap } = await user.read('overview', { from: '2026-10-01', to: '2026-10-31' });
    expect(heatMap).toEqual([{ weekday: 0, hour: 9, posts: 2, perPost: 15 }]);
  });

  it('do not count a newly connected account as growth in followers', async () => {
    const user = await owner('Facebook', 'X');
    await user.count('facebook', '2026-12-20', 500);
    await user.count('facebook', '2026-12-22', 505);
    await user.count('facebook', '2026-12-26', 520);
    expect(await user.read('overview', WEEK)).toMatchObject({
      totals: { followers: 520 },
      previous: { followers: 500 },
    });
    await user.count('x', '2026-12-26', 9000);
    expect(await user.read('overview', WEEK)).toMatchObject({
      totals: { followers: 9520 },
      previous: { followers: null },
    });
  });

  it("show YouTube's own figures, and derive nothing from them", async () => {
    const user = await owner('YouTube');
    await user.add('youtube', { at: nairobi('2026-12-22T10:00'), likes: 70, views: 900, derivable: false });
    await user.count('youtube', '2026-12-20', 40);
    await user.count('youtube', '2026-12-27', 45);
    expect(await user.read('overview', WEEK)).toMatchObject({
      totals: { posts: 1, likes: null, views: null, engagement: null, followers: null },
      channels: [{ ownFiguresOnly: true, followers: 45, previousFollowers: null, perPost: null }],
      heatMap: [],
    });
    expect((await user.read('posts', WEEK)).posts).toMatchObject([
      { likes: 70, views: 900, interactions: null, engagement: null },
    ]);
    expect((await user.read('recommendations')).posts).toBe(0);
  });

  it("refuse a bad range and another's account, and follow the plan", async () => {
    const [user, stranger] = [await owner('X'), await owner('X')];
    const attempt = (call: string, query = {}) => user.attempt(`GET /api/analytics/${call}`, { query });
    for (const [query, status, cause] of [
      [{ from: '2026-12-02', to: '2026-12-01' }, 400, 'must not be after'],
      [{ from: '2020-01-01' }, 400, 'at most 731 days'],
      [{ to: '2026-02-30' }, 400, 'must look like'],
      [{ channelId: stranger.idOn('x') }, 404, 'account'],
    ] as const)
      expect(await attempt('overview', query)).toMatchObject({
        status,
        body: { message: expect.stringContaining(cause) },
      });

    const calls = ['week', 'recommendations', 'overview', 'posts', 'export.csv', 'report.pdf'];
    const statuses = () => Promise.all(calls.map(async (call) => (await attempt(call)).status));
    expect(await statuses()).toEqual([200, 200, 200, 200, 200, 200]);
    await putOnPlan(app, user, 'creator');
    expect(await statuses()).toEqual([200, 200, 200, 200, 402, 402]);
    await putOnPlan(app, user, 'solo');
    expect(await statuses()).toEqual([200, 200, 402, 402, 402, 402]);
  });
});

describe('recommendations', () => {
  const HOURS = ['07', '09', '11', '13', '15', '17', '19', '21'];
  const byKind = ({ recommendations }) =>
    Object.fromEntries(recommendations.map((item) => [item.kind, item]));

  /** 160 posts of noisy likes over 160 days. `plant` gives a post's traits and its usual likes. */
  async function veteran(plant: (hour: string, post: number) => any) {
    const user = await owner('Facebook');
    const likes = noisyLikes(1);
    const past = Array.from({ length: 160 }, (_, post) => {
      const hour = HOURS[post % HOURS.length];
      const { usual = 30, ...traits } = plant(hour, post);
      return {
        at: nairobi(`${addDays('2027-01-01', -post)}T${hour}:20`),
        text: `Jar ${post}`,
        likes: likes(usual),
        ...traits,
      };
    });
    await user.add('facebook', ...past);
    return { ...user, past };
  }

  async function scheduledTimes(user, spacing: string) {
    const body = {
      platforms: ['Facebook'],
      instruction: 'Fresh honey',
      mediaOption: 'manual',
      postsPerDay: 1,
      count: 2,
      spacing,
    };
    const { posts } = await user.call('POST /api/generate-posts', { body });
    return toWallClock(new Date(posts[1].scheduledTime), 'Africa/Nairobi');
  }

  it('find an hour planted in noise, which "Best times" then takes', async () => {
    const user = await veteran((hour) => (hour === '15' ? { usual: 70 } : {}));
    const advice = await user.read('recommendations');
    expect(advice).toMatchObject({ posts: 160, bestHours: [15] });
    expect(byKind(advice).time).toMatchObject({
      title: 'Post at 15:00',
      general: false,
      evidence: expect.stringMatching(/^Your 20 posts in that hour .* the other 140\./),
      action: { href: '/compose?at=2027-01-04T12%3A00%3A00.000Z' },
    });
    expect(await scheduledTimes(user, 'best')).toBe('2027-01-05T15:00');
    expect(await scheduledTimes(user, 'even')).toBe('2027-01-06T00:00');
  });

  it('find nothing in pure noise but an old winner', async () => {
    const user = await veteran((_, post) => ({ format: post % 3 ? 'text' : 'image' }));
    const advice = await user.read('recommendations');
    const { time, winner, ...others } = byKind(advice);
    expect(advice.bestHours).toEqual([]);
    expect(time.general).toBe(true);
    expect(Object.keys(others)).toEqual(['gap', 'occasion']);
    expect(await scheduledTimes(user, 'best')).toBe('2027-01-05T19:00');

    const text = new URL(winner.action.href, app.origin).searchParams.get('text');
    const chosen = user.past.findIndex((post) => post.text === text);
    expect(chosen).toBeGreaterThan(27);
    expect(user.past[chosen].likes).toBeGreaterThan(60);
    expect(winner.evidence).toContain(`on Facebook (${shortDate(addDays('2027-01-01', -chosen))})`);
  });

  it('name the format, angle and writer that lead', async () => {
    const leader = { usual: 300, format: 'video', angle: 'tip', generated: true };
    const user = await veteran((_, post) => (post % 3 ? { angle: 'offer' } : leader));
    const { format, angle } = byKind(await user.read('recommendations'));
    expect(format.title).toBe('Videos do best');
    expect(angle.title).toBe('Tips do best');
    expect((await user.call('GET /api/dashboard/ai-performance')).ahead).toBe('generated');
  });

  it('label starting advice as general, and drop a gap or an occasion once it has a post', async () => {
    const user = await owner('Facebook');
    const advice = await user.read('recommendations');
    expect(advice.posts).toBeLessThan(advice.postsNeeded);
    expect(byKind(advice)).toMatchObject({
      time: { general: true },
      format: { general: true },
      gap: { title: 'Nothing is planned from Mon 4 Jan to Sun 17 Jan' },
      occasion: { title: 'End month starts in 21 days' },
    });

    await user.save({ platform: 'Facebook', text: uniqueText(), scheduledTime: '2027-01-05T19:00' });
    await user.save({
      platform: 'Facebook',
      text: 'Ofa ya mwisho wa mwezi',
      scheduledTime: '2027-01-28T19:00',
    });
    const { gap, occasion } = byKind(await user.read('recommendations'));
    expect(gap.title).toBe('Nothing is planned from Wed 6 Jan to Sun 17 Jan');
    expect(occasion).toBeUndefined();
  });
});
