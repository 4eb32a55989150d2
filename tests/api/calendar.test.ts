import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { photo } from '../support/pictures.ts';
import { putOnPlan } from '../support/plans.ts';

const app = testApp();

async function userWith(...platforms: string[]) {
  const user = await app.newUser();
  for (const platform of platforms) await user.connect(platform);
  const ids: string[] = (await user.call('GET /api/slots')).accounts.map(({ channelId }) => channelId);
  return {
    ...user,
    ids,
    next: async (...channelIds: string[]) =>
      (await user.call('GET /api/slots/next', { query: { channelIds: channelIds.join() } })).wallClock,
    setSlots: (channelIds: string[], slots: object[]) =>
      user.attempt('PUT /api/slots', { body: { channelIds, slots } }),
    saveAt: (scheduledTime: string, channelIds = [ids[0]]) =>
      user.save({ channelIds, text: uniqueText(), scheduledTime }),
  };
}

describe('posting slots', () => {
  it('offers the next default slot that no post of those accounts has taken', async () => {
    expect(await (await userWith()).next()).toBe('2027-01-04T13:00');
    const user = await userWith('Facebook', 'X');
    const [facebook, x] = user.ids;
    const post = await user.saveAt('2027-01-04T13:05');
    expect(await user.next(facebook)).toBe('2027-01-04T19:00');
    expect(await user.next(x)).toBe('2027-01-04T13:00');
    expect(await user.next()).toBe('2027-01-04T19:00');
    await user.call('POST /api/posts/:id/cancel', { params: post });
    expect(await user.next(facebook)).toBe('2027-01-04T13:00');
  });

  it('prefers the slots that the accounts share, and goes back to the defaults', async () => {
    const user = await userWith('Facebook', 'X');
    const [facebook, x] = user.ids;
    const friday = { weekday: 5, time: '17:30' };
    await user.setSlots([facebook], [friday, { weekday: 2, time: '07:00' }]);
    expect(await user.next(facebook, x)).toBe('2027-01-05T07:00');
    await user.setSlots([x], [friday]);
    expect(await user.next(facebook, x)).toBe('2027-01-08T17:30');
    await user.setSlots(user.ids, []);
    expect(await user.next(facebook, x)).toBe('2027-01-04T13:00');
  });

  it("refuses crowded slots, a time that is none, and another's account", async () => {
    const user = await userWith('X');
    const refusal = async (...times: string[]) =>
      (
        await user.setSlots(
          user.ids,
          times.map((time) => ({ weekday: 1, time })),
        )
      ).body.message;
    expect(await refusal('09:00', '09:10')).toContain('09:00 and 09:10 on Monday are too close');
    expect(await refusal('24:00')).toBe('Write the time of a slot like 08:30.');
    const stranger = await app.newUser();
    const query = { channelIds: user.ids[0] };
    expect((await stranger.attempt('GET /api/slots/next', { query })).status).toBe(404);
  });
});

describe('the calendar', () => {
  const shown = async (user, from: string, days: number) =>
    (await user.call('GET /api/calendar', { query: { from, days } })).posts;
  const clocks = async (user, from: string, days: number) =>
    (await shown(user, from, days)).map(({ wallClock }) => wallClock);
  const move = (user, { id }, scheduledTime: string) =>
    user.attempt('POST /api/posts/:id/move', { params: { id }, body: { scheduledTime } });

  it('shows a post once, with its accounts and picture, and leaves out cancelled ones', async () => {
    const user = await userWith('Facebook', 'X');
    const file = await user.upload('jars.jpg', await photo());
    const scheduledTime = '2027-01-06T10:00';
    await user.save({ channelIds: user.ids, text: 'New jars', media: file.id, scheduledTime });
    await user.call('POST /api/posts/:id/cancel', { params: await user.saveAt(scheduledTime) });
    expect(await shown(user, '2027-01-04', 7)).toMatchObject([
      { text: 'New jars', status: 'scheduled', networks: ['facebook', 'x'], thumbnailUrl: file.thumbnailUrl },
    ]);
    expect(await shown(await app.newUser(), '2027-01-04', 7)).toEqual([]);
  });

  it('shows the first picture that a post has now, and the words by which the Scheduler finds it', async () => {
    const user = await userWith('Facebook');
    const [jars, hive] = [
      await user.upload('jars.jpg', await photo()),
      await user.upload('hive.jpg', await photo()),
    ];
    const text = `Asali\tmpya; "leo",\n${'🍯'.repeat(100)}`;
    let post = await user.save({
      channelIds: user.ids,
      text,
      draft: true,
      scheduledTime: '2027-01-06T10:00',
    });
    const tile = async () => (await shown(user, '2027-01-06', 1))[0];
    async function thumbnailWith(...media: string[]) {
      const body = { version: post.version, text, media };
      ({ post } = await user.call('PUT /api/posts/:id', { params: post, body }));
      return (await tile()).thumbnailUrl;
    }
    const search = (await tile()).text;
    expect(search).toBe(`Asali\tmpya; "leo",\n${'🍯'.repeat(71)}`);
    for (const [words, found] of [
      [search, 1],
      ['"LEO", 🍯', 1],
      ['leo kesho', 0],
    ] as const)
      expect(await user.call('GET /api/posts/scheduled', { query: { search: words } })).toHaveLength(found);
    expect(await thumbnailWith(hive.id, jars.id)).toBe(hive.thumbnailUrl);
    expect(await thumbnailWith()).toBeNull();
    expect(await thumbnailWith(jars.id)).toBe(jars.thumbnailUrl);
    await user.call('DELETE /api/media/:id', { params: jars, query: { cancelPosts: true } });
    await user.call('POST /api/posts/:id/duplicate', { params: post });
    expect(await shown(user, '2027-01-06', 1)).toMatchObject([{ thumbnailUrl: null }]);
  });

  it('is not misled by a text with the characters that part its own records', async () => {
    const user = await userWith('Facebook');
    const text = 'One\u001Etwo\u001Fthree';
    await user.save({ channelIds: user.ids, text, draft: true, scheduledTime: '2027-01-06T10:00' });
    expect(await shown(user, '2027-01-06', 1)).toMatchObject([{ text: 'One two three' }]);
  });

  it("follows the workspace's clocks through a clock change", async () => {
    const user = await userWith('X');
    await user.call('PUT /api/account/time-zone', { body: { timeZone: 'Europe/London' } });
    const times = ['2027-03-02T09:00', '2027-03-28T00:30', '2027-03-28T09:00', '2027-04-10T09:00'];
    for (const time of times) await user.saveAt(time);
    expect(await clocks(user, '2027-03-01', 42)).toEqual(times);
  });

  it('shows only the next seven days on a plan without it', async () => {
    const user = await userWith('X');
    await user.saveAt('2027-01-10T23:59');
    await user.saveAt('2027-01-11T00:00');
    await putOnPlan(app, user, 'solo');
    expect(await clocks(user, '2027-01-01', 31)).toEqual(['2027-01-10T23:59']);
    expect(await clocks(user, '2027-01-11', 7)).toEqual([]);
  });

  it('moves a draft as a draft, and a scheduled post never into the past', async () => {
    const user = await userWith('Facebook');
    const text = uniqueText();
    const draft = await user.save({ channelIds: user.ids, text, draft: true, scheduledTime: app.in(HOUR) });
    const post = await user.saveAt(app.in(HOUR));
    await move(user, draft, app.in(2 * HOUR));
    await move(user, post, app.in(3 * HOUR));
    expect((await move(user, post, app.in(-MINUTE))).body.code).toBe('past_time');

    await app.runFor(2 * HOUR + MINUTE);
    expect(await shown(user, '2027-01-04', 1)).toMatchObject([
      { status: 'draft', wallClock: '2027-01-04T11:00' },
      { status: 'scheduled', wallClock: '2027-01-04T12:00' },
    ]);
    await app.runFor(HOUR);
    expect(await app.sandbox.copiesOf(post.postText)).toHaveLength(1);
    expect((await move(user, post, app.in(HOUR))).body.code).toBe('not_waiting');
    expect((await move(user, draft, draft.scheduledTime)).status).toBe(200);
  });

  it('never repeats a busy month once anything in it has changed', async () => {
    const user = await userWith('Facebook');
    const first = await user.saveAt(app.in(MINUTE));
    for (let count = 1; count < 55; count++) await user.saveAt('2027-01-20T10:00');
    async function month() {
      const posts = await shown(user, '2027-01-01', 31);
      expect(await shown(user, '2027-01-01', 31)).toEqual(posts);
      return posts;
    }
    const [, second] = await month();
    expect(await shown(await userWith('X'), '2027-01-01', 31)).toEqual([]);

    // The worker changes a delivery, and not its post.
    await app.runFor(2 * MINUTE);
    expect((await month())[0]).toMatchObject({ id: first.id, status: 'published' });
    await user.call('PUT /api/posts/:id', { params: second, body: { version: 1, text: 'Reworded' } });
    expect(await month()).toContainEqual(expect.objectContaining({ id: second.id, text: 'Reworded' }));
    await move(user, second, '2027-02-02T10:00');
    expect(await month()).toHaveLength(54);
    await user.saveAt('2027-01-30T10:00');
    expect((await month()).at(-1).wallClock).toBe('2027-01-30T10:00');
    await user.call('PUT /api/account/time-zone', { body: { timeZone: 'Europe/London' } });
    expect((await month()).at(-1).wallClock).toBe('2027-01-30T07:00');

    // What is left of a post can go out in another month than the post's own.
    const [, late] = await month();
    await app.services.db.execute(sql`update posts set scheduled_at = '2026-12-01' where id = ${late.id}`);
    expect(await month()).toContainEqual(late);
    await app.services.db.execute(sql`update posts set text = 'Late' where id = ${late.id}`);
    expect(await month()).toContainEqual({ ...late, text: 'Late' });

    const path = '/api/calendar?from=2027-01-01&days=31';
    for (const encoding of ['br', 'gzip', 'identity']) {
      const answer = await user.request(path, { headers: { 'accept-encoding': encoding } });
      expect(answer.headers.get('content-encoding') ?? 'identity').toBe(encoding);
      expect((await answer.json()).posts).toHaveLength(55);
    }
  });

  it('agrees with "Posts Today" about posts at the edges of a day, a week and a month', async () => {
    const user = await userWith('X');
    const [sunday, monday] = ['2027-01-31T23:30', '2027-02-01T00:30'];
    await user.saveAt(sunday);
    await user.saveAt(monday);
    app.advance(Date.parse('2027-01-31T22:00Z') - app.now().getTime());
    await putOnPlan(app, user, 'creator');
    expect(await clocks(user, '2027-01-01', 31)).toEqual([sunday]);
    expect(await clocks(user, '2027-01-25', 7)).toEqual([sunday]);
    expect(await clocks(user, '2027-02-01', 28)).toEqual([monday]);
    expect(await clocks(user, '2027-02-01', 1)).toEqual([monday]);
    expect((await user.call('GET /api/dashboard/posts-summary')).todayPosts).toBe(1);
  });
});
