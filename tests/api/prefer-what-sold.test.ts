import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '../../src/domain/time/durations.ts';
import { recall } from '../../src/server/features/writer/recall.ts';
import { toMonday, twoWorkers } from '../support/again.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { addQuestions, addResults } from '../support/results.ts';
import { openSeller } from '../support/sales.ts';

const app = testApp();

async function seller() {
  const shop = await openSeller(app);
  const [channelId] = shop.channelIds;
  return {
    ...shop,
    boots: await shop.add('Brown boots', '2500'),
    async sellMany(count: number, body: object) {
      for (let sold = 0; sold < count; sold++) expect((await shop.sell(body)).status).toBe(200);
    },
    past: async (daysAgo: number, post = {}) =>
      (
        await addResults(app.services.db, channelId, [
          { at: app.in(-daysAgo * DAY), text: uniqueText(), ...post },
        ])
      )[0],
    async advice() {
      const { recommendations } = await shop.call('GET /api/analytics/recommendations');
      return Object.fromEntries(recommendations.map((one) => [one.kind, one]));
    },
    /** The product and the angle of each of nine days. */
    async plan(products: { id: string }[]) {
      const body = {
        productIds: products.map(({ id }) => id),
        platforms: ['Facebook'],
        mediaOption: 'manual',
        postsPerDay: 1,
        days: 9,
      };
      const { id } = await shop.call('POST /api/runs', { body });
      await app.runJobs('write-run');
      const days = await app.rows(sql`select facts ->> 'name' as name, plan ->> 'angle' as angle from ideas
        join topics on topics.id = topic_ids[1] where ideas.run_id = ${id} order by position`);
      await shop.call('DELETE /api/runs/:id', { params: { id } });
      return {
        products: days.map(({ name }) => name.split(' ')[1]).join(' '),
        angles: days.map(({ angle }) => angle),
      };
    },
    async draftWeek(postsPerWeek: number): Promise<string> {
      await shop.call('PUT /api/week', { body: { enabled: true, postsPerWeek } });
      await twoWorkers(app);
      await app.runJobs('write-run');
      app.advance(MINUTE);
      const { drafts } = await shop.call('GET /api/week');
      await shop.call('PUT /api/week', { body: { enabled: false } });
      return drafts.map(({ wordings }) => wordings[0].text).join('\n');
    },
  };
}

describe('recommendations', () => {
  it('lead with the product and the post that sold, but not from two sales or when it is sold out', async () => {
    const shop = await seller();
    const named = { id: shop.heels.id, name: 'Red heels' };
    const stated = { products: [named], offers: [], contacts: {}, days: [], accepted: [] };
    const { postId } = await shop.past(20, { text: 'Red heels are in', stated });
    await shop.sellMany(2, { postId });
    expect((await shop.advice()).seller).toBeUndefined();
    expect((await shop.advice()).winner).toBeUndefined();

    await shop.sellMany(1, { postId });
    const evidence = expect.stringContaining(
      '3 sales for KES 7,500 in the last 90 days, as you recorded them',
    );
    const { recommendations, sandbox } = await shop.call('GET /api/analytics/recommendations');
    expect(recommendations.slice(0, 2)).toMatchObject([
      { title: 'Post more about Red heels', evidence },
      { kind: 'winner', postId, evidence },
    ]);
    expect(sandbox).toBe(true);

    await shop.change(shop.heels, { soldOut: true });
    const advice = await shop.advice();
    expect(advice.seller).toBeUndefined();
    expect(advice.winner).toBeUndefined();
  });

  it('point out slow answers, and interest without sales once sales are being recorded', async () => {
    const shop = await seller();
    const post = await shop.past(3, { productIds: [shop.boots.id] });
    const ask = (waits: (number | null)[]) =>
      addQuestions(app.services.db, post, new Date(app.in(-2 * DAY)), waits);
    await ask([300, 300, 300, 300]);
    expect((await shop.advice()).answers).toBeUndefined();
    await ask([1, null, null, null, null, null]);
    expect((await shop.advice()).answers.evidence).toContain(
      '5 questions typically waited 5 h for an answer, and 5 more got none',
    );
    expect((await shop.advice()).unsold).toBeUndefined();

    await shop.sellMany(3, { productId: shop.heels.id });
    expect((await shop.advice()).unsold).toMatchObject({
      title: 'Interest in Brown boots, but no sales',
      evidence: expect.stringContaining('10 questions'),
    });
    await shop.sellMany(1, { productId: shop.boots.id });
    expect((await shop.advice()).unsold).toBeUndefined();
  });
});

describe('a plan', () => {
  it('gives a best seller more days, keeps every product that was asked for, and adds none', async () => {
    toMonday(app);
    const shop = await seller();
    const all = [shop.heels, shop.loafers, shop.boots];
    const inTurn = 'heels loafers boots heels loafers boots heels loafers boots';
    await shop.sellMany(2, { productId: shop.boots.id });
    expect((await shop.plan(all)).products).toBe(inTurn);

    await shop.sellMany(1, { productId: shop.boots.id });
    expect((await shop.plan(all)).products).toBe('heels loafers boots heels boots loafers boots heels boots');
    expect((await shop.plan(all.slice(0, 2))).products).not.toContain('boots');
  });

  it('gives the angle that sold more days, after the plain offer', async () => {
    const shop = await seller();
    const before = (await shop.plan([shop.heels])).angles;
    for (const angle of ['offer', 'offer', 'tip']) await shop.past(9, { angle });
    for (const _ of [1, 2])
      await shop.sellMany(2, { postId: (await shop.past(9, { angle: 'question' })).postId, amount: 500 });

    const { angles } = await shop.plan([shop.heels]);
    const questionsIn = (some: string[]) => some.filter((angle) => angle === 'question').length;
    expect(questionsIn(angles)).toBeGreaterThan(questionsIn(before));
    expect(angles[0]).toBe('offer');
    expect(new Set(angles).size).toBeGreaterThan(2);
    expect((await shop.advice()).angle.title).toBe('Questions sell best');
  });

  it("is shown a post that sold before one that was only liked, as a model's example", async () => {
    const shop = await seller();
    const [liked, sold] = [await shop.past(5, { likes: 500 }), await shop.past(5)];
    await shop.sellMany(1, { postId: sold.postId, amount: 500 });
    expect((await recall(app.services, sold.workspaceId, ['facebook'])).best).toEqual([
      sold.text,
      liked.text,
    ]);
  });
});

describe('Keep my week full', () => {
  it.each([false, true])('gives a best seller a place unless it is sold out (%s)', async (soldOut) => {
    toMonday(app);
    const shop = await seller();
    await shop.publish(uniqueText('Brown boots'), [shop.boots]);
    await shop.sellMany(3, { productId: shop.boots.id });
    await shop.change(shop.boots, { soldOut });
    const week = await shop.draftWeek(2);
    expect(/boots/i.test(week)).toBe(!soldOut);
    expect(week).toMatch(/heels|loafers/i);
  });

  it('takes the evergreen post that sold before the one that was liked', async () => {
    toMonday(app);
    const shop = await seller();
    const [liked, sold] = [await shop.past(60, { likes: 500 }), await shop.past(60, { likes: 1 })];
    await shop.sellMany(1, { postId: sold.postId, amount: 500 });
    for (const { postId } of [liked, sold]) await shop.repeat({ id: postId }, { kind: 'pool' });
    const week = await shop.draftWeek(2);
    expect(week).toContain(sold.text);
    expect(week).not.toContain(liked.text);
  });
});
