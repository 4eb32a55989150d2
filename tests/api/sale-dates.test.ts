import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '../../src/domain/time/durations.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { holdsOf, openShop, wordsIn } from '../support/facts.ts';
import { nairobi, runStarter, said } from '../support/runs.ts';

const SALE = 'Cake at KES 1,200, was 1,800. Sale runs 4 January to 10 January';
const dayOf = (post) => Number(nairobi(post).slice(8, 10));

describe('a sale', () => {
  const app = testApp();

  async function campaign(outline = {}) {
    const shop = await openShop(app);
    const body = {
      name: 'Sale',
      goal: 'sale',
      instruction: SALE,
      platforms: ['Facebook'],
      firstDay: '2027-01-04',
      lastDay: '2027-01-10',
      ...outline,
    };
    const params = { id: (await shop.call('POST /api/campaigns', { body })).id };
    const run = { id: (await shop.call('POST /api/campaigns/:id/write', { params })).runId };
    async function ideas() {
      await app.runJobs('write-run');
      return (await shop.call('GET /api/runs/:id/ideas', { params: run })).ideas;
    }
    await ideas();
    return {
      shop,
      params,
      ideas,
      schedule: () => shop.call('POST /api/runs/:id/schedule', { params: run, body: {} }),
      move: (firstDay: string, moveSale?: boolean) =>
        shop.call('POST /api/campaigns/:id/shift', { params, body: { firstDay, moveSale } }),
    };
  }

  it('F1: moves with its campaign if asked, in saved and unsaved texts and posters', async () => {
    const { shop, params, ideas, schedule, move } = await campaign();
    expect((await shop.call('GET /api/campaigns/:id', { params })).sale).toEqual({
      from: '2027-01-04',
      to: '2027-01-10',
    });
    for (const idea of (await ideas()).slice(3, 6))
      await shop.call('POST /api/ideas/:id/schedule', { params: idea });
    await move('2027-01-05', true);
    expect(await move('2027-01-07', true)).toMatchObject({
      held: 0,
      sale: { from: '2027-01-07', to: '2027-01-13' },
      instruction: 'Cake at KES 1,200, was 1,800. Sale runs 7 January to 13 January',
    });
    expect(await schedule()).toMatchObject({ scheduled: 4, refused: [] });

    const posts = await shop.settled();
    expect(posts.map(dayOf)).toEqual([7, 8, 9, 10, 11, 12, 13]);
    expect(posts.flatMap(holdsOf)).toEqual([]);
    expect(new Set(posts.flatMap((post) => wordsIn(post).match(/\d+ January to \d+ January/g)))).toEqual(
      new Set(['7 January to 13 January']),
    );
  });

  it('F1: otherwise holds the posts that would go out after it, and mending gives the usual price', async () => {
    const { shop, schedule, move } = await campaign();
    await schedule();
    expect((await move('2027-01-07')).held).toBe(3);
    const held = (await shop.posts()).filter((post) => holdsOf(post).includes('stale'));
    expect(held.map(dayOf)).toEqual([11, 12, 13]);
    const body = { action: 'mend', ids: held.map(({ id }) => id) };
    expect((await shop.call('POST /api/posts/bulk', { body })).refused).toEqual([]);
    for (const post of (await shop.settled()).slice(4)) {
      expect(post).toMatchObject({
        status: 'scheduled',
        postText: expect.stringContaining('Cake: KES 1,800\n'),
      });
      expect(post.media[0].altText).toContain('KES 1,800');
      expect(wordsIn(post)).not.toMatch(/1,200|January|was |last call/i);
    }
  });

  it('F1: flags the unsaved posts that a move takes past it', async () => {
    const { ideas, move } = await campaign();
    await move('2027-01-07');
    expect((await ideas()).filter(({ wordings }) => wordings[0].flags.length > 0).map(dayOf)).toEqual([
      11, 12, 13,
    ]);
  });

  it.each([
    ['Pie at KES 1,200, was 1,800. Sale runs 4 January to 6 January', undefined, ['1,800']],
    ['Pie 1200 offer valid 4-6 Jan', undefined, []],
    ['Pie 1200 offer valid 4-6 Jan', '1500', ['1,500']],
  ])('F2: after %j, with a listed price of %s, posts give %j', async (instruction, listed, usual) => {
    const shop = await openShop(app);
    if (listed) await shop.add('Pie', listed);
    const run = await runStarter(app)(shop, { instruction, plan: 'custom', days: 6, postsPerDay: 1 });
    const ideas = await run.ideas();
    const pricesOn = (some) => [...new Set(said(some).match(/(?<=KES )[\d,]*\d/g) ?? [])];
    expect(pricesOn(ideas.filter((idea) => dayOf(idea) <= 6))).toContain('1,200');
    expect(pricesOn(ideas.filter((idea) => dayOf(idea) > 6))).toEqual(usual);
    expect(await run.schedule()).toMatchObject({ scheduled: 6 });
    expect((await shop.posts()).flatMap(holdsOf)).toEqual([]);
  });

  it('F2: holds its price after its last day, even with the dates edited out', async () => {
    const { shop, schedule } = await campaign();
    await schedule();
    const [, post] = await shop.posts();
    const edited = await shop.edit(post, {
      text: 'Cake: KES 1,200',
      media: [],
      scheduledTime: '2027-01-11T10:00',
    });
    expect(edited.deliveries[0].problem).toBe('The offer on Cake ends on Sunday 10 January.');
  });

  it('F5: is offered on its first day, teased only before it, and has its last call on its last', async () => {
    const [first] = await (await campaign()).ideas();
    expect(first.phase).toBe('launch');
    expect(said([first])).toMatch('KES 1,200');

    const { shop, ideas, schedule } = await campaign({
      instruction: SALE.replace('4 January to 10', '6 January to 9'),
    });
    expect((await ideas()).map(({ phase }) => phase).join(' ')).toBe(
      'tease tease launch remind remind last-call remind',
    );
    await schedule();
    const { post } = await shop.act('schedule', (await shop.posts())[0], {
      scheduledTime: '2027-01-06T12:00',
    });
    expect(post.deliveries[0].problem).toContain('the offer is on from Wednesday 6 January');
  });

  it("F7: shows a paused campaign's cards as held", async () => {
    const { shop, params, ideas, schedule } = await campaign();
    await schedule();
    const states = async () => new Set((await ideas()).map(({ wordings }) => wordings[0].saved));
    await shop.call('PUT /api/campaigns/:id/pause', { params, body: { paused: true } });
    expect(await states()).toEqual(new Set(['held']));
    await shop.call('PUT /api/campaigns/:id/pause', { params, body: { paused: false } });
    expect(await states()).toEqual(new Set(['scheduled']));
  });

  it('F4: flags a post in review whose "tomorrow" is moved', async () => {
    const shop = await openShop(app);
    const run = await runStarter(app)(shop, { plan: 'one', productIds: [shop.heels.id] });
    const [idea] = await run.ideas();
    await shop.call('PUT /api/generated-posts/:id', {
      params: idea.wordings[0],
      body: { text: 'Red heels land tomorrow' },
    });
    const moved = await shop.call('PUT /api/ideas/:id', {
      params: idea,
      body: { scheduledTime: app.in(9 * DAY) },
    });
    expect(moved.wordings[0].flags).toEqual([
      { text: '', message: expect.stringContaining('It says "tomorrow"') },
    ]);
  });
});

describe('a day that a post names', () => {
  const app = testApp();

  it('F4: holds "today only" when it is moved, however it is moved, and not once it is back', async () => {
    const shop = await openShop(app);
    const post = await shop.write('20% off, today only');
    const [home, away] = [post.scheduledTime, app.in(10 * DAY)];
    const moves = [
      (scheduledTime) => shop.act('schedule', post, { scheduledTime }),
      (scheduledTime) => shop.act('move', post, { scheduledTime }),
      (scheduledTime) => shop.edit(post, { scheduledTime }),
    ];
    for (const move of moves) {
      await move(away);
      expect((await shop.read(post)).deliveries[0]).toMatchObject({
        holds: ['stale'],
        problem:
          'It says "today", which was written for Tuesday 5 January, but goes out on Thursday 14 January.',
      });
      await move(home);
      expect((await shop.read(post)).deliveries[0]).toMatchObject({
        holds: [],
        problem: null,
        nextAttemptAt: home,
      });
    }
  });

  it('F4: holds a deadline that had passed when it was typed', async () => {
    const shop = await openShop(app);
    const body = { platform: 'Facebook', text: 'Half price until 30 December', scheduledTime: 'now' };
    expect((await shop.call('POST /api/save-post', { body })).message).toBe(
      'Saved, but held. It says "30 December", which is past by Monday 4 January.',
    );
  });

  it('lets the "today" of a draft, or of a copy, mean the day that it is given', async () => {
    const shop = await openShop(app);
    const { post: copy } = await shop.act('duplicate', await shop.write('Leo tu: punguzo'));
    expect((await shop.act('schedule', copy, { scheduledTime: app.in(5 * DAY) })).post.status).toBe(
      'scheduled',
    );
    expect((await shop.act('schedule', copy, { scheduledTime: app.in(6 * DAY) })).post.status).toBe('held');
  });

  it('checks once more just before sending, tells the owner, and sends the mended post', async () => {
    const shop = await openShop(app);
    const text = uniqueText('We are closed tomorrow');
    const post = await shop.write(text, [], { scheduledTime: '2027-01-04T23:00' });
    await shop.call('PUT /api/posts/pause', { body: { paused: true } });
    await app.runFor(16 * HOUR);
    await shop.call('PUT /api/posts/pause', { body: { paused: false } });
    await app.runDue();
    expect(holdsOf(await shop.read(post))).toEqual(['stale']);
    expect(JSON.stringify(await shop.call('GET /api/notices'))).toContain('A post is held as out of date');

    await shop.act('mend', post);
    await app.runDue();
    expect(await app.sandbox.copiesOf(text)).toEqual([]);
    expect(await app.sandbox.copiesOf(text.replace('tomorrow', 'today'))).toHaveLength(1);
  });
});
