import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { localTime, repeatingShop, toMonday, twoWorkers, whileFailing } from '../support/again.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { PASSWORD } from '../support/client.ts';
import { holdsOf } from '../support/facts.ts';
import { putOnPlan } from '../support/plans.ts';
import { addResults } from '../support/results.ts';
import { used } from '../support/runs.ts';
import { join } from '../support/team.ts';

const app = testApp();

async function work() {
  await twoWorkers(app);
  await app.runJobs('write-run');
  app.advance(MINUTE);
  await twoWorkers(app);
}

async function weekShop(...platforms: string[]) {
  await app.rows(sql`update week_plans set enabled = false, due_at = null`);
  const shop = await repeatingShop(app, ...platforms);
  const week = () => shop.call('GET /api/week');
  return {
    ...shop,
    week,
    async turn(enabled: boolean, more = {}) {
      await shop.call('PUT /api/week', { body: { enabled, ...more } });
      await work();
      return week();
    },
    schedule: (drafts) => shop.call('POST /api/week/schedule', { body: { ids: drafts.map(({ id }) => id) } }),
    weekNotices: async () => (await shop.notices()).filter(({ title }) => title.startsWith('Your week')),
    async addToPool(text: string) {
      const { id } = (await shop.channels()).find(({ network }) => network === 'facebook');
      await addResults(app.services.db, id, [{ at: app.in(-60 * DAY), likes: 9, text }]);
      await shop.repeat(
        (await shop.posts()).find(({ postText }) => postText === text),
        { kind: 'pool' },
      );
    },
  };
}
const textsOf = (drafts) => drafts.map(({ wordings }) => wordings[0].text);

describe('Keep my week full', () => {
  it(
    'is off until asked, drafts the empty days with one notice, and one tap schedules them once',
    { tags: 'postgres' },
    async () => {
      const day = toMonday(app);
      const shop = await weekShop('X');
      await work();
      expect(await shop.week()).toMatchObject({ enabled: false, drafts: [] });
      await shop.change(shop.loafers, { soldOut: true });
      await shop.write('Mine', [], { scheduledTime: day(2, '10:00') });
      const evergreen = uniqueText();
      await shop.addToPool(evergreen);

      const { drafts, nextDraftAt } = await shop.turn(true);
      expect(drafts.map(localTime)).toEqual([1, 3, 4, 5, 6].map((days) => day(days, '19:00')));
      expect(textsOf(drafts).filter((text) => text === evergreen)).toHaveLength(1);
      expect(textsOf(drafts).filter((text) => /red heels/i.test(text))).toHaveLength(4);
      expect(localTime({ scheduledTime: nextDraftAt })).toBe(day(4, '09:00'));
      expect(await used(shop)).toBe(4);
      expect(await shop.upcoming()).toHaveLength(1);

      await shop.turn(false);
      expect((await shop.turn(true)).drafts).toEqual(drafts);
      expect(await shop.weekNotices()).toMatchObject([{ body: expect.stringContaining('5 posts drafted') }]);

      await Promise.all([shop.schedule(drafts), shop.schedule(drafts)]);
      const upcoming = (await shop.upcoming()).filter(({ postText }) => postText !== 'Mine');
      expect(upcoming.map(localTime)).toEqual(drafts.map(localTime));
      expect(upcoming.flatMap(holdsOf)).toEqual([]);
      expect((await shop.week()).drafts).toEqual([]);
    },
  );

  it('publishes nothing unseen, drafts again each Friday, and does not catch up after a stop', async () => {
    const day = toMonday(app);
    const shop = await weekShop();
    await shop.addToPool(uniqueText());
    await shop.turn(true, { postsPerWeek: 3 });
    const daysDrafted = async () => (await shop.week()).drafts.map((draft) => localTime(draft).slice(0, 10));
    expect(await daysDrafted()).toEqual([day(1), day(3), day(5)]);

    app.advance(4 * DAY);
    await work();
    expect(await daysDrafted()).toEqual([day(5), day(7), day(9), day(11)]);
    app.advance(18 * DAY);
    await work();
    expect(await daysDrafted()).toEqual([day(23), day(24), day(26)]);
    expect(await shop.weekNotices()).toHaveLength(3);
    expect(await shop.upcoming()).toEqual([]);
    // The pool's drafts that were passed over are withdrawn, and their post has another turn.
    expect((await shop.posts()).map(({ status }) => status).toSorted()).toEqual([
      'cancelled',
      'cancelled',
      'draft',
      'published',
    ]);
  });

  it('leaves no half week when it is cut off, and leaves a day to a repeat that is not made yet', async () => {
    const day = toMonday(app);
    const shop = await weekShop();
    await shop.addToPool(uniqueText());
    const weekly = await shop.publish(uniqueText());
    app.advance(4 * DAY);
    await shop.repeat(weekly, { kind: 'weekly', weekdays: [7], time: '10:00' });
    await whileFailing(app, 'showings', () => shop.turn(true, { postsPerWeek: 21 }));
    expect(await shop.call('GET /api/runs')).toEqual([]);
    expect(await used(shop)).toBe(0);
    expect(await shop.weekNotices()).toEqual([]);
    app.advance(HOUR);
    await work();
    expect((await shop.week()).drafts.map(localTime)).toEqual(
      [5, 7, 8, 9, 10, 11, 12].map((days) => day(days, '19:00')),
    );
    await shop.call('DELETE /api/posts/:id/repeat', { params: weekly });
  });

  it('schedules only the drafts that were seen, for approval where that is required', async () => {
    toMonday(app);
    const shop = await weekShop();
    await shop.call('PUT /api/approvals/setting', { body: { required: true } });
    const { drafts } = await shop.turn(true, { postsPerWeek: 2 });
    const writer = await join(shop, await app.newUser(), 'contributor');
    expect((await writer.attempt('POST /api/week/schedule', { body: { ids: [drafts[0].id] } })).status).toBe(
      403,
    );
    expect((await writer.attempt('PUT /api/week', { body: { enabled: false } })).status).toBe(403);
    const presses = await Promise.all([1, 2].map(() => shop.schedule(drafts.slice(0, 1))));
    expect(presses[0].scheduled + presses[1].scheduled).toBe(1);
    expect((await shop.upcoming()).map(holdsOf)).toEqual([['approval']]);
    expect((await shop.week()).drafts).toEqual(drafts.slice(1));
  });

  it("keeps within the plan's allowance, and says so", async () => {
    toMonday(app);
    const shop = await weekShop();
    await putOnPlan(app, shop, 'starter');
    const { drafts, note } = await shop.turn(true);
    expect(drafts).toHaveLength(5);
    expect(await used(shop)).toBe(5);
    expect(note).toMatch('only 5 more AI posts');
    expect(await shop.schedule(drafts)).toMatchObject({
      scheduled: 1,
      refused: [expect.stringContaining('1 auto-scheduled post a week')],
    });
  });

  it('says once that it has nothing to write about, and drafts as soon as it has', async () => {
    toMonday(app);
    const shop = await weekShop();
    for (const product of [shop.heels, shop.loafers]) await shop.change(product, { soldOut: true });
    await shop.turn(true, { postsPerWeek: 1 });
    app.advance(HOUR);
    await work();
    expect(await shop.weekNotices()).toMatchObject([
      { body: expect.stringContaining('No product is in stock') },
    ]);
    await shop.change(shop.loafers, { soldOut: false });
    app.advance(HOUR);
    await work();
    expect(textsOf((await shop.week()).drafts)).toEqual([expect.stringMatching(/black loafers/i)]);
  });

  it('greets a public holiday on its day', async () => {
    app.advance(Date.parse('2027-05-28T07:00Z') - app.now().getTime());
    const shop = await weekShop();
    const { drafts } = await shop.turn(true, { postsPerWeek: 2 });
    const greetings = drafts.filter(({ wordings }) => wordings[0].text.includes('Madaraka'));
    expect(drafts).toHaveLength(2);
    expect(greetings.map(localTime)).toEqual(['2027-06-01 19:00']);
  });

  it('needs an account, and its rows leave with their owner', async () => {
    const { body } = await (await app.newUser()).attempt('PUT /api/week', { body: { enabled: true } });
    expect(body.message).toBe(
      'Connect Facebook, Instagram, X, Telegram, Bluesky, LinkedIn or Threads first.',
    );

    toMonday(app);
    const shop = await weekShop();
    const { workspaceId } = await shop.whoAmI();
    await shop.addToPool(uniqueText());
    await shop.turn(true, { postsPerWeek: 3 });
    const tables = ['repeats', 'showings', 'week_plans'];
    const counts = () =>
      Promise.all(
        tables.map(
          async (name) =>
            (await app.rows(sql`select from ${sql.identifier(name)} where workspace_id = ${workspaceId}`))
              .length,
        ),
      );
    expect(await counts()).toEqual([1, 1, 1]);
    const download = Buffer.from((await shop.attempt('GET /api/account/export')).body).toString('latin1');
    for (const name of tables) expect(download).toContain(`${name}.json`);
    await shop.call('POST /api/account/delete', { body: { password: PASSWORD } });
    expect(await counts()).toEqual([0, 0, 0]);
  });
});
