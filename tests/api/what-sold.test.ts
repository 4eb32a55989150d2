import { parse } from 'csv-parse/sync';
import { sql } from 'drizzle-orm';
import { extractText } from 'unpdf';
import { beforeAll, describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { collectNow } from '../../src/server/features/analytics/collector/collect.ts';
import { knownMigrations } from '../../src/server/infra/db/migrate.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { newShop, runReplies } from '../support/inbox.ts';
import { addQuestions, addResults } from '../support/results.ts';
import { LINKED, linkOf, openSeller } from '../support/sales.ts';
import { orderPathsIn, tap } from '../support/tap.ts';

const app = testApp();
beforeAll(() => app.sandbox.send('visitors', { enabled: false }));

async function seller(...platforms: string[]) {
  const shop = await openSeller(app, ...platforms);
  const channels = await shop.channels();
  const idOn = (name: string) => channels.find(({ network }) => network === name).id;
  const read = (call: string, query = {}) => shop.call(`GET /api/analytics/${call}`, { query });
  return {
    ...shop,
    idOn,
    results: read,
    rowsBy: async (by: string, query = {}) =>
      Object.fromEntries((await read('sales', { by, ...query })).rows.map((row) => [row.name, row])),
    csv: async (query = {}): Promise<any[]> =>
      parse(Buffer.from(await read('export.csv', query)), { bom: true, columns: true }),
    past: async (network: string, post: object) =>
      (await addResults(app.services.db, idOn(network), [{ at: app.in(-2 * DAY), ...post }]))[0],
  };
}
const ask = (post, waits: (number | null)[], at = app.now()) =>
  addQuestions(app.services.db, post, at, waits);

describe('what sold', () => {
  it('knows the products of posts from before the upgrade that added it', async () => {
    const shop = await seller();
    const both = await shop.publish(uniqueText('Red heels and Black loafers'), [shop.heels, shop.loafers]);
    const neither = await shop.publish(uniqueText('Till 123456'));
    await app.runScheduled('enrol-figures');
    await shop.call('DELETE /api/products/:id', { params: { id: shop.loafers.id } });
    await app.rows(sql`update post_figures set product_ids = '{}'`);

    const statements = knownMigrations().flatMap((migration) => migration.sql);
    await app.rows(sql.raw(statements.find((one) => one.includes('SET "product_ids"'))));
    const stored = ({ id }) =>
      app.rows(sql`select to_json(product_ids) ids from post_figures where post_id = ${id}`);
    expect(await stored(both)).toEqual([{ ids: [shop.heels.id] }]);
    expect(await stored(neither)).toEqual([{ ids: [] }]);
  });

  it('adds up to its total in every breakdown, also with several products, none, or a deleted one', async () => {
    const shop = await seller('X');
    const bag = await shop.add('=Bag', '700');
    const both = await shop.past('facebook', {
      text: 'Both',
      views: 100,
      productIds: [shop.heels.id, shop.loafers.id],
    });
    await shop.past('x', { text: 'Liked', likes: 900 });
    await ask(both, [1, 5, 300, null]);
    await shop.sell({ postId: both.postId, productId: shop.heels.id });
    await shop.sell({ postId: both.postId, amount: 40.5 });
    await shop.sell({ productId: bag.id });
    const page = await (await app.visitor.request(await shop.publishPage())).text();
    const { headers } = await tap(app.origin + orderPathsIn(page)[0]);
    await app.services.taps.flush();
    await shop.sell({ reference: decodeURIComponent(headers.location), amount: 9 });
    await shop.call('DELETE /api/products/:id', { params: { id: bag.id } });

    const { totals } = await shop.results('sales');
    expect(totals).toMatchObject({ taps: 1, questions: 4, answerSeconds: 300, sales: 4, amount: 3249.5 });
    expect(await shop.rowsBy('product')).toMatchObject({
      'Red heels': { views: 100, questions: 4, amount: 2500 },
      'Black loafers': { views: 100, questions: 4, amount: 0 },
      '=Bag (deleted)': { amount: 700 },
      'No product named': { taps: 1, amount: 49.5 },
    });
    for (const by of ['network', 'post']) {
      const { rows } = await shop.results('sales', { by });
      expect(rows.map(({ key, amount }) => [key, amount]).slice(0, 3)).toEqual([
        [by === 'post' ? both.postId : 'facebook', 2540.5],
        ['none', 700],
        ['shop-page', 9],
      ]);
    }
    expect(await shop.results('sales', { limit: 1 })).toMatchObject({ count: 4, rows: [{ amount: 2500 }] });
    expect((await shop.results('sales', { channelId: shop.idOn('facebook') })).totals.amount).toBe(2540.5);
    expect((await shop.results('posts', { sort: 'sales' })).posts.map(({ title }) => title)).toEqual([
      'Both',
      'Liked',
    ]);
    expect((await shop.csv({ by: 'product' }))[1]).toMatchObject({
      Product: "'=Bag (deleted)",
      Views: 'not available',
      'Recorded sales (KES)': '700',
      'Sandbox figures': 'Yes',
    });
    expect((await (await seller()).results('sales')).count).toBe(0);
  });

  it("says what a network cannot give, and works nothing out from YouTube's figures", async () => {
    const shop = await seller('X', 'TikTok', 'YouTube');
    await shop.call('POST /api/inbox/refresh');
    for (const network of ['facebook', 'x', 'tiktok']) await shop.past(network, { views: 10 });
    const video = await shop.past('youtube', { views: 5000, derivable: false });
    await ask(video, [3]);
    await shop.sell({ postId: video.postId, amount: 100 });

    expect(await shop.rowsBy('network')).toMatchObject({
      Facebook: { views: 10, taps: null, questions: 0, answerSeconds: null },
      X: { questions: null },
      TikTok: { questions: null },
      YouTube: { views: null, questions: null, answerSeconds: null, amount: 100 },
    });
    expect((await shop.results('sales', { by: 'post' })).rows).toMatchObject([
      { views: null, questions: null },
    ]);
  });

  it("counts on the workspace's days, whenever the post went out", async () => {
    const shop = await seller();
    const old = await shop.past('facebook', { at: '2026-06-01T10:00+03:00' });
    await ask(old, [60], new Date('2026-12-20T23:59+03:00'));
    await ask(old, [2, 4], new Date('2026-12-21T00:01+03:00'));
    expect(await shop.results('sales', { from: '2026-12-21', to: '2026-12-27' })).toMatchObject({
      totals: { questions: 2, answerSeconds: 180 },
      previous: { questions: 1, answerSeconds: 3600 },
    });
  });

  it('is in a report and its mail, unless their maker leaves it out', async () => {
    const shop = await seller();
    const mail = (recipient: string, more = {}) =>
      shop.call('PUT /api/monthly-report', { body: { recipients: [recipient], ...more } });
    const { next } = await mail('owner@example.com');
    await shop.sell({ productId: shop.heels.id, quantity: 3 });
    const link = await shop.call('POST /api/report-links', { body: {} });
    async function pageAndPdf() {
      const page = await (await app.visitor.request(link.url)).text();
      const pdf = new Uint8Array(await (await app.visitor.request(`${link.url}/pdf`)).arrayBuffer());
      return [page, (await extractText(pdf, { mergePages: true })).text];
    }
    for (const text of await pageAndPdf())
      expect(text).toMatch(
        /Sandbox figures.*What sold.*KES 7,500.*Red heels.*only those that the business recorded/s,
      );

    // As a link from before there were sales is stored.
    await app.rows(sql`update report_links set shows_sales = default`);
    await shop.call('PUT /api/report-links/:id', { params: link, body: { comments: 'Still private' } });
    for (const text of await pageAndPdf()) expect(text).not.toMatch(/What sold|KES|Red heels/);

    const quiet = await seller();
    await quiet.sell({ amount: 5 });
    for (const more of [{ showsSales: false }, {}])
      await quiet.call('PUT /api/monthly-report', { body: { recipients: ['client@example.com'], ...more } });
    await app.rows(sql`update sales set day = ${`${next.month}-15`}`);
    app.advance(Date.parse(next.at) - app.now().getTime());
    await app.runScheduled('mail-due-reports');
    expect((await app.mailTo('owner@example.com'))[0].text).toContain(
      'Sold for: KES 7,500 (up KES 7,500)\nSales are as the business recorded them.',
    );
    expect((await app.mailTo('client@example.com'))[0].text).not.toContain('KES');
  });
});

it.each(['Instagram', 'Facebook'])(
  "leaves the shop's own answers out of a post's comments on %s",
  async (platform) => {
    const shop = await newShop(app, platform);
    const [first, second] = [await shop.comment('bei?'), await shop.comment('size 40 iko?')];
    await shop.reply(first, { text: uniqueText() });
    await shop.reply(second, { text: uniqueText(), private: true });
    await runReplies(app, MINUTE);
    await shop.happen('answer', { id: second.remoteId, text: uniqueText() });
    app.advance(HOUR);
    await collectNow(app.services);
    expect((await shop.call('GET /api/analytics/posts')).posts).toMatchObject([{ comments: 2 }]);
  },
);

// Last, because a public address makes the site a live one.
it('follows a post from its taps and questions to its sales, and keeps them when it is deleted', async () => {
  await app.restart({ PUBLIC_URL: app.origin, SANDBOX: 'on' });
  await app.sandbox.send('visitors', { enabled: false });
  const shop = await seller();
  await shop.call('POST /api/inbox/refresh');
  const text = uniqueText('Red heels');
  const post = await shop.publish(text, [shop.heels], LINKED);
  const [{ id: postId }] = (await app.sandbox.send('posts')).filter((one) => one.text.includes(text));
  for (const words of ['bei?', 'mko wapi?', 'Nice'])
    await app.sandbox.send('comment', { postId, text: words });
  app.advance(10 * MINUTE);
  await shop.call('POST /api/inbox/refresh');
  const { id } = (await shop.call('GET /api/inbox')).items.find((item) => item.text === 'bei?');
  await shop.call('POST /api/inbox/:id/reply', { params: { id }, body: { text: uniqueText() } });
  await runReplies(app, HOUR);
  for (const _ of [1, 2, 3]) await tap(linkOf(post));
  await app.services.taps.flush();
  await shop.sell({ postId: post.id, quantity: 2 });
  await collectNow(app.services);

  const figures = {
    taps: 3,
    questions: 2,
    unanswered: 1,
    answerSeconds: 600,
    sales: 1,
    quantity: 2,
    amount: 5000,
  };
  const { views } = (await shop.results('overview')).totals;
  expect(views).toBeGreaterThan(0);
  expect(await shop.results('sales')).toMatchObject({
    totals: figures,
    previous: { taps: null, questions: null, amount: 0 },
    sandbox: true,
  });
  for (const [by, key] of Object.entries({ product: shop.heels.id, network: 'facebook', post: post.id }))
    expect((await shop.results('sales', { by })).rows).toMatchObject([{ key, views, ...figures }]);
  expect((await shop.results('posts')).posts).toMatchObject([figures]);

  const [row] = await shop.csv();
  expect(Object.entries(row).slice(16)).toEqual([
    ['Link', expect.any(String)],
    ['Taps', '3'],
    ['Questions', '2'],
    ['Unanswered questions', '1'],
    ['Time to answer (median minutes)', '10'],
    ['Recorded sales', '1'],
    ['Recorded items', '2'],
    ['Recorded sales (KES)', '5000'],
  ]);

  await shop.call('DELETE /api/deliveries/:id/published', { params: { id: post.deliveries[0].id } });
  expect((await shop.results('sales', { by: 'post' })).rows).toMatchObject([
    { key: post.id, views, ...figures },
  ]);
});
