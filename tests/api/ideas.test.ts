import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '../../src/domain/time/durations.ts';
import { testApp } from '../support/app.ts';
import {
  nairobi,
  photosIn,
  PRICES,
  productsOf,
  runStarter,
  said,
  STOCK,
  THREE,
  upload,
  used,
} from '../support/runs.ts';

const SCHOOL = `School opens on 12 January
Fees deadline is 20 January
Open day on Saturday 30 January
New uniform is compulsory this term
The bus now passes through Ruaka`;

describe('with no model', () => {
  const app = testApp();
  const start = runStarter(app);

  it('shows no photo that it is unsure of, until it is told whose it is', async () => {
    const user = await app.newUser();
    const [unknown, named] = [await upload(user), await upload(user, 'black-loafers.jpg')];
    const run = await start(user, { instruction: STOCK, photos: [{ mediaId: unknown }, { mediaId: named }] });
    const shown = (ideas) => Promise.all(ideas.slice(0, 3).map((idea) => photosIn(user, idea)));
    expect(await shown(await run.ideas())).toEqual([[], [named], []]);
    expect(await shown(await run.correct(2, { mediaIds: [unknown] }))).toEqual([[], [named], [unknown]]);
    expect(await shown(await run.correct(0, { mediaIds: [unknown] }))).toEqual([[unknown], [named], []]);
    expect((await productsOf(user)).map(({ mediaIds }) => mediaIds)).toEqual([[unknown], [named], []]);
    expect(await used(user)).toBe(7);
  });

  it.each([
    ['Black forest cake 2200', 'IMG_1.jpg', ['black shoes'], false],
    ['Red shoes 2200', 'IMG_1.jpg', ['black', 'shoes'], false],
    ['Honey 850', 'honey cake.jpg', [], false],
    ['Black forest cake 2200', 'carrot-cake.jpg', ['cake'], false],
    ['Black forest cake 2200', 'IMG_1.jpg', ['forest cake'], true],
  ])('for "%s", takes %s tagged %j from the gallery: %s', async (instruction, name, tags, isTaken) => {
    const user = await app.newUser();
    const id = await upload(user, name);
    await user.call('PUT /api/media/:id', { params: { id }, body: { tags } });
    const [idea] = await (await start(user, { instruction, plan: 'one' })).ideas();
    expect(await photosIn(user, idea)).toEqual(isTaken ? [id] : []);
  });

  it("puts a typed phone number in the text and on the poster, whatever the brand's is", async () => {
    for (const whatsapp of ['0700 000 101', '']) {
      const user = await app.newUser();
      await user.call('PUT /api/brand', { body: { whatsapp } });
      const ideas = await (
        await start(user, { instruction: 'Call 0722 415 908 to order pilau at 250', plan: 'one' })
      ).ideas();
      expect(said(ideas)).toMatch(/0722 415 908.*Poster.*0722 415 908/);
      expect(said(ideas)).not.toContain('0700');
    }
  });

  it("times each of a school's five facts to its date", async () => {
    const run = await start(await app.newUser(), { instruction: SCHOOL, plan: 'month' });
    const ideas = await run.ideas();
    const { topics } = await run.view();
    expect(topics.map(({ date }) => date)).toEqual(['2027-01-12', '2027-01-20', '2027-01-30', null, null]);
    const lastDays = [];
    for (const word of ['opens', 'Fees', 'Open day', 'uniform', 'bus']) {
      const days = ideas
        .filter(({ wordings }) => wordings[0].text.includes(word))
        .map((idea) => nairobi(idea).slice(0, 10));
      expect(days.length).toBeGreaterThan(1);
      lastDays.push(days.at(-1));
    }
    for (const [at, { date }] of topics.slice(0, 3).entries())
      expect((Date.parse(date) - Date.parse(lastDays[at])) / DAY).toBeOneOf([1, 2, 3]);
  });

  it('apologises once, and leaves the rest of the week empty', async () => {
    const user = await app.newUser();
    const run = await start(user, {
      instruction: 'Sorry for the late deliveries yesterday, our rider had an accident',
    });
    expect(await run.ideas()).toHaveLength(1);
    expect(await run.view()).toMatchObject({ ideas: { spare: 6, failed: 0 }, stop: null });
    expect(await used(user)).toBe(1);
  });

  it('makes a product of each dish on a menu, and fits them all into a week', async () => {
    const user = await app.newUser();
    const dishes = ['Beef', 'Chicken', 'Goat', 'Fish', 'Bean', 'Liver'].flatMap((meat) =>
      ['stew', 'curry', 'fry', 'pilau', 'soup'].map((dish) => `${meat} ${dish}`),
    );
    const ideas = await (
      await start(user, {
        instruction: dishes.map((dish, at) => `${dish} ${200 + at * 10}`).join('\n'),
        mediaOption: 'manual',
      })
    ).ideas();
    expect((await productsOf(user)).map(({ name }) => name)).toEqual(dishes);
    for (const [at, dish] of dishes.entries()) expect(said(ideas)).toContain(`${dish}: KES ${200 + at * 10}`);
  });

  it('skips the times that another run has taken, and offers lunch before lunch', async () => {
    const user = await app.newUser();
    const week = async (instruction) =>
      (await (await start(user, { instruction, mediaOption: 'manual' })).ideas()).map(nairobi);
    const [heels, bags, lunch] = [
      await week('red heels 2500'),
      await week('handbags 3800'),
      await week('Lunch boxes 250'),
    ];
    expect(new Set([...heels, ...bags, ...lunch]).size).toBe(21);
    expect(new Set(heels.map((time) => time.slice(11))).size).toBeGreaterThan(1);
    expect(lunch.map((time) => time.slice(11, 16))).toEqual(Array(7).fill('11:00'));
  });

  it('says what would go out when, and sends nothing at once unasked', async () => {
    const user = await app.connectedUser('Facebook');
    const run = await start(user, {
      instruction: 'Avocados 20 each',
      plan: 'one',
      platforms: ['Facebook', 'TikTok'],
    });
    await run.ideas();
    expect(await user.call('GET /api/runs/:id/schedule', run)).toMatchObject([
      { networks: ['facebook', 'tiktok'], drafts: ['tiktok'], timing: 'now' },
    ]);
    expect(await run.schedule({ moveDue: true })).toMatchObject({ scheduled: 1, drafts: 1, left: 0 });
    expect((await user.posts()).find(({ status }) => status === 'scheduled').scheduledTime).toBe(
      app.in(HOUR),
    );
  });

  it('leaves an unticked network out of the post', async () => {
    const user = await app.connectedUser('Facebook', 'X');
    const [idea] = await (
      await start(user, { instruction: 'Mangoes 30 each', plan: 'one', platforms: ['Facebook', 'X'] })
    ).ideas();
    await user.call('PUT /api/generated-posts/:id', { params: idea.wordings[0], body: { dropped: true } });
    const { wordings } = await user.call('POST /api/ideas/:id/schedule', { params: idea });
    expect(wordings.map(({ saved }) => saved)).toEqual([null, 'scheduled']);
    expect((await user.posts()).map(({ deliveries }) => deliveries.map(({ network }) => network))).toEqual([
      ['x'],
    ]);
  });

  it('charges calls that come at once for what each delivers, and makes one run of a double click', async () => {
    const user = await app.newUser();
    const body = { instruction: 'Baringo honey 850', platforms: ['Facebook'], mediaOption: 'manual' };
    const { runId } = await user.call('POST /api/generate-posts', { body });
    const answers = await Promise.all(
      [1, 2, 3].map(() => user.call('POST /api/generate-posts', { body: { ...body, runId, count: 2 } })),
    );
    const posts = answers.flatMap((answer) => answer.posts);
    for (const field of ['id', 'text', 'scheduledTime'])
      expect(new Set(posts.map((post) => post[field])).size).toBe(6);
    expect(await used(user)).toBe(7);

    const idempotencyKey = randomUUID();
    const [run] = await Promise.all([1, 2].map(() => start(user, { ...body, plan: 'one', idempotencyKey })));
    expect(await user.call('GET /api/runs')).toHaveLength(1);
    expect(await run.ideas()).toHaveLength(1);
    expect(await used(user)).toBe(8);
  });

  it('refuses what only a model could write, and stores and charges nothing', async () => {
    const user = await app.newUser();
    const body = { instruction: '3 tips for first time landlords', platforms: ['Facebook'] };
    for (const route of ['POST /api/briefs/read', 'POST /api/runs', 'POST /api/generate-posts'])
      expect(await user.attempt(route, { body })).toMatchObject({
        status: 400,
        body: { code: 'needs_model' },
      });
    expect(await user.call('GET /api/runs')).toEqual([]);
    expect(await used(user)).toBe(0);
  });

  it('reads a brief without storing it', async () => {
    const user = await app.newUser();
    const { topics } = await user.call('POST /api/briefs/read', { body: { instruction: STOCK } });
    expect(topics).toMatchObject(
      Object.entries(PRICES).map(([name, price]) => ({ kind: 'offer', name, price })),
    );
    expect(await productsOf(user)).toEqual([]);
    expect(await used(user)).toBe(0);
  });

  it("refuses a sold-out product, another workspace's, and a start that has passed", async () => {
    const [user, other] = [await app.newUser(), await app.newUser()];
    const { product } = await user.call('POST /api/products', { body: { name: 'Honey', soldOut: true } });
    const ask = async (who, body) =>
      (await who.attempt('POST /api/runs', { body: { platforms: ['X'], ...body } })).body.code;
    expect(await ask(user, { productIds: [product.id] })).toBe('sold_out');
    expect(await ask(other, { productIds: [product.id] })).toBe('not_found');
    expect(await ask(other, { photos: [{ mediaId: await upload(user), name: 'Honey' }] })).toBe('not_found');
    expect(await ask(user, { instruction: 'Honey 850', startDate: '2027-01-01' })).toBe('past_time');
  });

  // Last, since it lets a week pass.
  it('turns five photos and a sentence into a week that reaches three networks, each post with its own photo and price', async () => {
    const user = await app.connectedUser(...THREE);
    const photos = [];
    for (const name of ['red heels', 'Red heels', 'blk loafers', 'Black loafers', 'Brown leather handbag'])
      photos.push({ mediaId: await upload(user), name });
    const run = await start(user, { instruction: STOCK, photos, platforms: THREE });
    const ideas = await run.ideas();
    const products = await productsOf(user);
    expect(products.map(({ name, price, mediaIds }) => [name, price, mediaIds.length])).toEqual(
      Object.entries(PRICES).map((pair, at) => [...pair, at < 2 ? 2 : 1]),
    );
    expect(ideas.map(({ title }) => title)).toEqual([
      ...Object.keys(PRICES),
      ...Object.keys(PRICES),
      Object.keys(PRICES).join(', '),
    ]);
    for (const idea of ideas) {
      const own = products.filter(({ name }) => idea.title.includes(name));
      expect(
        (await photosIn(user, idea)).map((id) => products.find(({ mediaIds }) => mediaIds.includes(id))),
      ).toEqual(own);
      for (const { text } of idea.wordings)
        expect(text.match(/KES [\d,]+/g)).toEqual(own.map(({ price }) => price));
    }
    expect(said(ideas)).not.toMatch(/\b(?:blk|sz)\b/);
    expect(await used(user)).toBe(7);

    const [first, second] = await Promise.all([run.schedule(), run.schedule()]);
    expect(first.scheduled + second.scheduled).toBe(7);
    expect(await user.posts()).toHaveLength(7);
    await app.runFor(8 * DAY);
    const sent = (await app.sandbox.send('posts')).filter(({ text }) => /heels|loafers|handbag/i.test(text));
    expect(sent.map(({ text }) => text).toSorted()).toEqual(
      ideas.flatMap(({ wordings }) => wordings.map(({ text }) => text)).toSorted(),
    );
  });
});
