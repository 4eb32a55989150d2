import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { datesFrom, fallsOn } from '../../src/domain/posts/repeats.ts';
import { DAY, HOUR } from '../../src/domain/time/durations.ts';
import { localTime, repeatingShop, textOn, toMonday, twoWorkers, whileFailing } from '../support/again.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { holdsOf } from '../support/facts.ts';
import { addResults } from '../support/results.ts';
import { join } from '../support/team.ts';

const app = testApp();
const FRIDAYS = { kind: 'weekly', weekdays: [5], time: '17:30' };

async function live(days: number) {
  for (let day = 0; day < days; day += 1) {
    await app.runFor(DAY);
    await twoWorkers(app);
  }
}
const stopAll = async (shop) => {
  for (const { postId: id } of await shop.repeats())
    await shop.call('DELETE /api/posts/:id/repeat', { params: { id } });
};

describe('a repeat', () => {
  it(
    'is made a week ahead and goes out once each time, with two workers, until its last day',
    { tags: 'postgres' },
    async () => {
      const day = toMonday(app);
      const shop = await repeatingShop(app);
      const text = uniqueText('Fish fry today only');
      const original = await shop.publish(text);
      const rule = { ...FRIDAYS, until: day(12) };
      await Promise.all([shop.repeat(original, rule), shop.repeat(original, rule), twoWorkers(app)]);
      expect((await shop.upcoming()).map(localTime)).toEqual([day(4, '17:30')]);
      await live(4);
      expect((await shop.upcoming()).map(localTime)).toEqual([day(4, '17:30'), day(11, '17:30')]);
      await live(16);
      // Facebook refuses one text twice running, and nothing else was posted in between.
      const sent = (await app.sandbox.send('posts')).filter((post) => post.text.endsWith(text));
      expect(sent.map((post) => post.text).toSorted()).toEqual([text, text, `Reminder: ${text}`]);
      expect(await shop.repeats()).toMatchObject([{ ended: true, coming: [], problem: null }]);
    },
  );

  it('does not catch up after a stop, and does not make a cancelled or moved showing again', async () => {
    const day = toMonday(app);
    const shop = await repeatingShop(app);
    const original = await shop.publish(uniqueText());
    const { coming } = await shop.repeat(original, { ...FRIDAYS, weekdays: [3, 5] });
    await shop.act('cancel', { id: coming[0].postId });
    await shop.act('schedule', { id: coming[1].postId }, { scheduledTime: day(5, '10:00') });
    app.advance(HOUR);
    await twoWorkers(app);
    expect((await shop.upcoming()).map(localTime)).toEqual([day(5, '10:00')]);

    app.advance(21 * DAY);
    await twoWorkers(app);
    await app.runDue();
    expect((await shop.upcoming()).map((post) => [localTime(post), holdsOf(post)])).toEqual([
      [day(5, '10:00'), ['late']],
      [day(23, '17:30'), []],
      [day(25, '17:30'), []],
    ]);
    expect(await app.sandbox.copiesOf(original.postText)).toHaveLength(1);
    await stopAll(shop);
  });

  it('leaves no post behind when it is cut off while saving, and then makes exactly one', async () => {
    toMonday(app);
    const shop = await repeatingShop(app);
    await shop.repeat(await shop.publish(uniqueText()), FRIDAYS);
    await whileFailing(app, 'showings', () => live(4));
    expect(await shop.upcoming()).toHaveLength(1);
    app.advance(HOUR);
    await twoWorkers(app);
    expect(await shop.upcoming()).toHaveLength(2);
    await stopAll(shop);
  });

  it('replaces its waiting showings when changed through any of them, and cancels them when stopped', async () => {
    const day = toMonday(app);
    const shop = await repeatingShop(app);
    const original = await shop.write(uniqueText(), [], { scheduledTime: day(2, '10:00') });
    const { coming } = await shop.repeat(original, { ...FRIDAYS, weekdays: [2, 3, 5] });
    expect(coming.map(localTime)).toEqual([day(4, '17:30')]);
    const changed = await shop.repeat({ id: coming[0].postId }, { ...FRIDAYS, time: '08:00' });
    expect(changed.postId).toBe(original.id);
    expect((await shop.upcoming()).map(localTime)).toEqual([day(2, '10:00'), day(4, '08:00')]);
    await stopAll(shop);
    await live(1);
    expect((await shop.upcoming()).map(({ id }) => id)).toEqual([original.id]);
  });

  it('follows the price, waits while sold out with one notice, and has a new wording for X', async () => {
    toMonday(app);
    const shop = await repeatingShop(app, 'X');
    const original = await shop.publish('Red heels KES 2,500, in all sizes', [shop.heels]);
    await shop.change(shop.heels, { price: '2200', soldOut: true });
    expect(await shop.repeat(original, FRIDAYS)).toMatchObject({
      coming: [],
      problem: expect.stringContaining('Sold out'),
    });
    await live(2);
    expect((await shop.notices()).filter(({ title }) => title.includes('repeating'))).toHaveLength(1);

    await shop.change(shop.heels, { soldOut: false });
    await live(1);
    await shop.change(shop.heels, { price: '2100' });
    const [showing] = await shop.upcoming();
    expect(textOn(showing, 'facebook')).toContain('Red heels KES 2,100, in all sizes');
    expect(textOn(showing, 'x')).toContain('2,100');
    expect(textOn(showing, 'x')).not.toBe(textOn(showing, 'facebook'));
    expect((await shop.repeats())[0].problem).toBeNull();
    await stopAll(shop);
  });

  it('waits for approval where that is required, and makes nothing while posting is paused', async () => {
    toMonday(app);
    const shop = await repeatingShop(app);
    const original = await shop.publish(uniqueText());
    await shop.call('PUT /api/approvals/setting', { body: { required: true } });
    await shop.call('PUT /api/posts/pause', { body: { paused: true } });
    await shop.repeat(original, FRIDAYS);
    await live(1);
    expect(await shop.upcoming()).toEqual([]);
    await shop.call('PUT /api/posts/pause', { body: { paused: false } });
    await live(1);
    expect((await shop.upcoming()).map(holdsOf)).toEqual([['approval']]);
    await stopAll(shop);
  });

  it("keeps its hour on the workspace's clocks across a clock change", async () => {
    app.advance(Date.parse('2027-03-24T06:00Z') - app.now().getTime());
    const shop = await repeatingShop(app);
    await app.rows(
      sql`update workspaces set time_zone = 'Europe/London' where id = ${(await shop.whoAmI()).workspaceId}`,
    );
    const { coming } = await shop.repeat(await shop.publish(uniqueText()), {
      kind: 'weekly',
      weekdays: [6, 7],
      time: '09:00',
    });
    expect(coming.map(({ scheduledTime }) => scheduledTime)).toEqual([
      '2027-03-27T09:00:00.000Z',
      '2027-03-28T08:00:00.000Z',
    ]);
    const monthEnd = await shop.repeat(await shop.publish(uniqueText()), {
      kind: 'end-month',
      time: '23:30',
    });
    expect(monthEnd.coming).toMatchObject([{ scheduledTime: '2027-03-31T22:30:00.000Z' }]);
    await stopAll(shop);
  });

  it('falls on the last day of a month that lacks its day', () => {
    const rule = { kind: 'monthly', day: 30, time: '09:00', until: null } as const;
    expect(datesFrom('2028-01-01', '2028-03-31').filter((date) => fallsOn(rule, date))).toEqual([
      '2028-01-30',
      '2028-02-29',
      '2028-03-30',
    ]);
  });

  it('refuses a bad rule, a draft and a contributor', async () => {
    const shop = await repeatingShop(app);
    const post = await shop.publish(uniqueText());
    const put = async (body: object, params = post, user = shop) => {
      const answer = await user.attempt('PUT /api/posts/:id/repeat', { params, body });
      return `${answer.status} ${answer.body.message}`;
    };
    expect(await put({ ...FRIDAYS, weekdays: [] })).toMatch(/^400 .*Choose at least one day/);
    expect(await put({ ...FRIDAYS, time: '25:00' })).toMatch(/^400 .*must look like 09:00/);
    expect(await put({ ...FRIDAYS, until: '2026-01-01' })).toMatch(/^400 The last day has passed/);
    expect(await put({ kind: 'pool', gapDays: 1 })).toMatch(/^400 .*from 7 to 365/);
    expect(await put({ kind: 'hourly' })).toMatch(/^400 .*weekly, monthly/);
    expect(await put(FRIDAYS, await shop.write('A draft', [], { draft: true }))).toMatch(
      /^409 Only a post that is published or scheduled/,
    );
    expect(await put(FRIDAYS, post, await join(shop, await app.newUser(), 'contributor'))).toMatch(/^403/);
    expect(await shop.repeats()).toEqual([]);
  });
});

describe('the evergreen pool', () => {
  async function shopWithPool(gapDays: number, likes: number[], onWednesdays: string[] = []) {
    const shop = await repeatingShop(app);
    const slots = onWednesdays.map((time) => ({ weekday: 3, time }));
    await shop.call('PUT /api/slots', { body: { channelIds: shop.channelIds, slots } });
    const at = app.in(-60 * DAY);
    const texts = likes.map((count) => uniqueText(`Liked ${count}`));
    await addResults(
      app.services.db,
      shop.channelIds[0],
      likes.map((count, index) => ({ at, likes: count, text: texts[index] })),
    );
    for (const post of await shop.posts()) await shop.repeat(post, { kind: 'pool', gapDays });
    await addResults(app.services.db, shop.channelIds[0], [{ at: app.in(-DAY), text: 'The latest post' }]);
    await twoWorkers(app);
    const plan = async () =>
      (await shop.upcoming()).map((post) => `${localTime(post)} ${post.postText.split(',')[0]}`);
    return { ...shop, plan, texts };
  }

  it('gives each empty day one post, the best first, and rests each for its gap', async () => {
    const day = toMonday(app);
    const shop = await shopWithPool(10, [5, 90, 40]);
    expect(await shop.plan()).toEqual([
      day(1, '19:00 Liked 90'),
      day(2, '19:00 Liked 40'),
      day(3, '19:00 Liked 5'),
    ]);
    await shop.write('Mine', [], { scheduledTime: day(11, '08:00') });
    await live(8);
    expect(await shop.plan()).toEqual([
      day(11, '08:00 Mine'),
      day(12, '19:00 Liked 90'),
      day(13, '19:00 Liked 40'),
      day(14, '19:00 Liked 5'),
    ]);
    for (const text of shop.texts) expect(await app.sandbox.copiesOf(text)).toHaveLength(1);
    await stopAll(shop);
    expect(await shop.plan()).toEqual([day(11, '08:00 Mine')]);
  });

  it('fills every slot that its owner chose, but none that was emptied by hand', async () => {
    const day = toMonday(app);
    const shop = await shopWithPool(30, [3, 2, 1], ['07:00', '12:00']);
    expect(await shop.plan()).toEqual([day(2, '07:00 Liked 3'), day(2, '12:00 Liked 2')]);
    await shop.act('cancel', (await shop.upcoming())[0]);
    app.advance(HOUR);
    await twoWorkers(app);
    expect(await shop.plan()).toEqual([day(2, '12:00 Liked 2')]);
    await stopAll(shop);
  });

  it('passes over a post that is no longer true, and says why', async () => {
    toMonday(app);
    const shop = await repeatingShop(app);
    await shop.repeat(await shop.publish(uniqueText('Half price today only')), { kind: 'pool', gapDays: 7 });
    await live(2);
    expect(await shop.repeats()).toMatchObject([
      { coming: [], problem: expect.stringContaining('It says "today"') },
    ]);
  });
});
