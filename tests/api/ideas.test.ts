import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '../../src/domain/time.ts';
import { writeDueRuns } from '../../src/server/features/runs/worker.ts';
import { testApp } from '../support/app.ts';
import { fakeModel } from '../support/fake-model.ts';
import { photo } from '../support/pictures.ts';
import { playWriter } from '../support/play-writer.ts';

const STOCK = 'new stock red heels 2500 sz 37-41, blk loafers 3200, brown leather handbag 3800';
const PRICES = {
  'Red heels': 'KES 2,500',
  'Black loafers': 'KES 3,200',
  'Brown leather handbag': 'KES 3,800',
};
const SCHOOL = `School opens on 12 January
Fees deadline is 20 January
Open day on Saturday 30 January
New uniform is compulsory this term
The bus now passes through Ruaka`;
const THREE = ['Facebook', 'Instagram', 'X'];

function helpers(app) {
  async function start(user, body) {
    const { id } = await user.call('POST /api/runs', {
      body: { platforms: ['Facebook'], plan: 'week', ...body },
    });
    const params = { id };
    const run = {
      params,
      view: () => user.call('GET /api/runs/:id', { params }),
      async ideas() {
        await writeDueRuns(app.services);
        return (await user.call('GET /api/runs/:id/ideas', { params, query: { limit: 250 } })).ideas;
      },
      async correct(at: number, change: object) {
        await user.call('PUT /api/topics/:id', { params: (await run.view()).topics[at], body: change });
        return run.ideas();
      },
      schedule: (moves = {}) => user.call('POST /api/runs/:id/schedule', { params, body: moves }),
    };
    return run;
  }
  return { start };
}
const used = async (user) => (await user.call('GET /api/usage')).usage.aiPosts.used;
const productsOf = async (user) => (await user.call('GET /api/products')).products;
const upload = async (user, name = 'IMG_0001.jpg') => (await user.upload(name, await photo())).id;
const said = (ideas) =>
  JSON.stringify(
    ideas.map(({ wordings, attachments }) => [
      wordings.map(({ text }) => text),
      attachments.map(({ altText }) => altText),
    ]),
  );
const nairobi = ({ scheduledTime }) => new Date(Date.parse(scheduledTime) + 3 * HOUR).toISOString();

/** The photos that an idea shows, as they are or on its poster. */
const photosIn = async (user, { attachments }) =>
  (
    await Promise.all(
      attachments.map(({ id }) => user.call('GET /api/posters/start', { query: { from: id } })),
    )
  ).flatMap((made) => made.photo?.id ?? []);

describe('with no model', () => {
  const app = testApp();
  const { start } = helpers(app);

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

  it('has texts, posters and the product follow a corrected name and price, and keeps what was typed', async () => {
    const user = await app.newUser();
    const run = await start(user, { instruction: 'red heels 2500, black loafers 2500, sandals 25000' });
    const [{ wordings }] = await run.ideas();
    await user.call('PUT /api/generated-posts/:id', {
      params: wordings[0],
      body: { text: 'My red heels: KES 2,500, not KES 2,500,000' },
    });
    const ideas = await run.correct(0, { name: 'Maroon heels', price: '2200' });
    expect(ideas[0].wordings[0].text).toBe('My maroon heels: KES 2,200, not KES 2,500,000');
    expect(said([ideas[3]])).toMatch(/Maroon heels: KES 2,200.*#MaroonHeels.*Poster.*KES 2,200/);
    expect(said([ideas[3]])).not.toMatch(/red ?heels|2,500/i);
    expect(said([ideas[1]])).toContain('KES 2,500');
    expect((await productsOf(user))[0]).toMatchObject({ name: 'Maroon heels', price: 'KES 2,200' });
    expect(await used(user)).toBe(7);
  });

  it('writes again, free of charge, for a corrected date or kind', async () => {
    const user = await app.newUser();
    const run = await start(user, { instruction: 'Poetry night on Saturday 9 January at Kona Cafe' });
    const before = await run.ideas();
    const after = await run.correct(0, { date: '2027-01-06' });
    expect(said(after)).toContain('Wednesday 6 January');
    expect(said(after)).not.toMatch(/9 Jan/);
    expect(after.every((idea) => nairobi(idea) < '2027-01-07')).toBe(true);
    expect((await run.correct(0, { kind: 'notice' }))[0]).toMatchObject({ kind: 'notice', angle: 'news' });
    expect(await used(user)).toBeLessThanOrEqual(before.length + 1);
  });

  it("gives the posts in review the brand's new till and a product's new price, and the rest too", async () => {
    const user = await app.newUser();
    await user.call('PUT /api/brand', { body: { till: '111222' } });
    const { product } = await user.call('POST /api/products', { body: { name: 'Honey', price: 850 } });
    const run = await start(user, {
      productIds: [product.id],
      plan: 'custom',
      postsPerDay: 1,
      days: 3,
      preview: true,
    });
    expect(said(await run.ideas())).toMatch(/KES 850.*111222.*Poster.*111222/);
    await user.call('PUT /api/brand', { body: { till: '333444' } });
    await user.call('PUT /api/products/:id', { params: product, body: { price: 900 } });
    expect(said(await run.ideas())).toMatch(/KES 900.*333444.*Poster.*KES 900.*333444/);
    await user.call('POST /api/runs/:id/resume', { params: run.params, body: {} });
    const ideas = await run.ideas();
    expect(ideas).toHaveLength(3);
    expect(said(ideas)).not.toMatch(/850|111222/);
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
    for (const [at, word] of ['opens', 'Fees', 'Open day', 'uniform', 'bus'].entries()) {
      const days = ideas
        .filter(({ wordings }) => wordings[0].text.includes(word))
        .map((idea) => nairobi(idea).slice(0, 10));
      expect(days.length).toBeGreaterThan(1);
      if (topics[at].date)
        expect([1, 2, 3]).toContain((Date.parse(topics[at].date) - Date.parse(days.at(-1))) / DAY);
    }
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
    expect([(await user.call('GET /api/runs')).length, (await run.ideas()).length, await used(user)]).toEqual(
      [1, 1, 8],
    );
  });

  it('refuses what only a model could write, and stores and charges nothing', async () => {
    const user = await app.newUser();
    const body = { instruction: '3 tips for first time landlords', platforms: ['Facebook'] };
    for (const route of ['POST /api/briefs/read', 'POST /api/runs', 'POST /api/generate-posts'])
      expect(await user.attempt(route, { body })).toMatchObject({
        status: 400,
        body: { code: 'needs_model' },
      });
    expect([await user.call('GET /api/runs'), await used(user)]).toEqual([[], 0]);
  });

  it('reads a brief without storing it', async () => {
    const user = await app.newUser();
    const { topics } = await user.call('POST /api/briefs/read', { body: { instruction: STOCK } });
    expect(topics).toMatchObject(
      Object.entries(PRICES).map(([name, price]) => ({ kind: 'offer', name, price })),
    );
    expect([await productsOf(user), await used(user)]).toEqual([[], 0]);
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
    expect([first.scheduled + second.scheduled, (await user.posts()).length]).toEqual([7, 7]);
    await app.runFor(8 * DAY);
    const sent = await app.sandbox.send('posts');
    expect(sent.map(({ text }) => text).toSorted()).toEqual(
      ideas.flatMap(({ wordings }) => wordings.map(({ text }) => text)).toSorted(),
    );
  });
});

describe('with a hosted model', () => {
  const model = fakeModel();
  const app = testApp(() => ({
    AI_PROVIDER: 'openai',
    AI_BASE_URL: model.url,
    AI_MODEL: 'large',
    AI_API_KEY: 'key',
    AI_RETRIES: '0',
  }));
  const { start } = helpers(app);

  it('reads, plans and writes a month on three networks in six calls, with the photo', async () => {
    const user = await app.newUser();
    model.answers = [playWriter];
    const mediaId = await upload(user);
    const run = await start(user, {
      instruction: 'Baringo honey 850',
      plan: 'month',
      platforms: THREE,
      photos: [{ mediaId }],
    });
    expect((await run.view()).topics).toEqual([]);
    const ideas = await run.ideas();
    expect(model.requests.map((request) => request.response_format.json_schema.name)).toEqual([
      'topics',
      'posts',
      'ideas',
      'posts',
      'posts',
      'posts',
    ]);
    expect(JSON.stringify(model.requests[1])).toContain('data:image/jpeg');
    expect(new Set(ideas.flatMap(({ wordings }) => wordings.map(({ text }) => text))).size).toBe(48);
    expect(new Set(ideas.map(({ angle }) => angle)).size).toBeGreaterThan(2);
    expect(await used(user)).toBe(16);
  });

  it('keeps the brief and charges nothing when the provider fails as it reads', async () => {
    const user = await app.newUser();
    model.answers = [{ status: 500, error: { message: 'Down' } }];
    const run = await start(user, { instruction: STOCK, mediaOption: 'manual' });
    expect(await run.ideas()).toEqual([]);
    expect(await run.view()).toMatchObject({ instruction: STOCK, stop: { kind: 'model_down' } });
    await user.call('POST /api/runs/:id/resume', { params: run.params, body: { useTemplates: true } });
    expect([(await run.ideas()).length, await used(user)]).toEqual([7, 0]);
  });

  it('names a photo, and gives it alt text only if it has none', async () => {
    const user = await app.newUser();
    const mediaId = await upload(user);
    for (const altText of ['Red heels on a stool.', 'Something else.']) {
      model.answers = [JSON.stringify({ name: 'Red heels', altText })];
      expect(await user.call('POST /api/products/suggest', { body: { mediaId } })).toEqual({
        name: 'Red heels',
        altText,
      });
    }
    expect(await user.call('GET /api/media')).toMatchObject([{ altText: 'Red heels on a stool.' }]);
  });

  it('leaves a language that the model does not know to the templates', async () => {
    await app.restart({ AI_LANGUAGES: 'en' });
    const run = await start(await app.newUser(), {
      instruction: 'Tunauza asali safi, bei ni 850 kwa kilo',
      plan: 'one',
    });
    expect((await run.ideas())[0].wordings[0].writer).toEqual({ kind: 'templates' });
    expect(model.requests).toEqual([]);
  });
});
