import { beforeAll, describe, expect, it } from 'vitest';
import { DAY, HOUR } from '../../src/domain/time/durations.ts';
import { twoWorkers } from '../support/again.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { HEELS } from '../support/facts.ts';
import { fakeModel } from '../support/fake-model.ts';
import { newShop } from '../support/inbox.ts';
import { KEY_MAY } from '../support/key-may.ts';
import { newKey } from '../support/keys.ts';
import { playWriter } from '../support/play-writer.ts';
import { productsOf, runStarter, STOCK, upload } from '../support/runs.ts';
import { openSeller } from '../support/sales.ts';
import { join } from '../support/team.ts';

const model = fakeModel();
const app = testApp();
const start = runStarter(app);
const refused = { status: 403, body: { code: 'scope' } };
const WEEKLY = { kind: 'weekly', weekdays: [1, 2, 3, 4, 5, 6, 7], time: '19:00' };

let shop;
let key;
async function openWithKey() {
  shop = await openSeller(app);
  key = await newKey(app, shop, ['read', 'draft']);
}
const describeFile = (id: string, who = key) =>
  who.attempt('PUT /api/media/:id', { params: { id }, body: { altText: uniqueText('Call us') } });
const edit = (post, more: object, who = key) =>
  who.attempt('PUT /api/posts/:id', {
    params: post,
    body: { version: post.version, text: post.postText, ...more },
  });

describe('writing with `draft`', () => {
  let request;
  let products;
  beforeAll(async () => {
    await openWithKey();
    products = await productsOf(shop);
    const photos = [
      { mediaId: await upload(shop), name: 'Red heels' },
      { mediaId: await upload(shop), name: 'Green sandals' },
    ];
    request = { platforms: ['Facebook'], instruction: STOCK.replace('2500', '100'), photos };
  });

  it('makes and changes no product by generate-posts', async () => {
    await key.call('POST /api/generate-posts', { body: request });
    expect(await productsOf(shop)).toEqual(products);
  });

  it("makes and changes none by continuing its maker's run", async () => {
    const { runId } = await shop.call('POST /api/generate-posts', { body: { platforms: ['Facebook'] } });
    await key.call('POST /api/generate-posts', { body: { ...request, runId } });
    expect(await productsOf(shop)).toEqual(products);
  });

  it('makes and changes none by a run', async () => {
    expect(await (await start(key, request)).ideas()).not.toEqual([]);
    expect(await productsOf(shop)).toEqual(products);
  });

  it('makes and changes none by a campaign', async () => {
    const [firstDay, lastDay] = [2, 5].map((days) => app.in(days * DAY).slice(0, 10));
    const body = { ...request, name: 'New stock', goal: 'launch', firstDay, lastDay };
    const { id } = await key.call('POST /api/campaigns', { body });
    await key.call('POST /api/campaigns/:id/write', { params: { id } });
    await app.runJobs('write-run');
    expect(await productsOf(shop)).toEqual(products);
  });

  it.each(['POST /api/generate-posts', 'POST /api/runs'])('gives no photo a price by %s', async (route) => {
    const photos = [{ ...request.photos[0], price: '100' }];
    expect(await key.attempt(route, { body: { ...request, plan: 'week', photos } })).toMatchObject(refused);
  });

  it('has scheduled nothing', async () => {
    expect(await shop.posts()).toEqual([]);
  });

  it('makes products of the same request with `publish`', async () => {
    await (await newKey(app, shop, ['publish'])).call('POST /api/generate-posts', { body: request });
    expect((await productsOf(shop)).map(({ name }) => name)).toContain('Green sandals');
  });
});

describe('alt text, with `draft`', () => {
  beforeAll(openWithKey);

  it.each([WEEKLY, { kind: 'pool' }])('stays on a published post with a $kind rule', async (rule) => {
    const media = await upload(shop);
    const post = await shop.publish(uniqueText(), [], { media });
    // A pause leaves the rule without a waiting showing, as between two months.
    await shop.call('PUT /api/posts/pause', { body: { paused: true } });
    await shop.repeat(post, rule);
    await shop.call('PUT /api/posts/pause', { body: { paused: false } });
    expect(await describeFile(media)).toMatchObject(refused);
  });

  it("stays on the photo of a scheduled post's poster, which takes it when it is redrawn", async () => {
    const photoId = await upload(shop);
    await shop.write(uniqueText(), [], { media: (await shop.poster(HEELS, { photoId })).id });
    expect(await describeFile(photoId)).toMatchObject(refused);

    const contributor = await join(shop, await app.newUser(), 'contributor');
    const change = { params: { id: photoId }, body: { altText: 'Unapproved words' } };
    expect((await contributor.attempt('PUT /api/media/:id', change)).body.code).toBe('not_yours');
  });

  it("changes on the photo of a draft's poster", async () => {
    const photoId = await upload(shop);
    await shop.write(uniqueText(), [], { media: (await shop.poster(HEELS, { photoId })).id, draft: true });
    expect((await describeFile(photoId)).status).toBe(200);
  });

  it('changes on a published post that does not repeat', async () => {
    const media = await upload(shop);
    await shop.publish(uniqueText(), [], { media });
    expect((await describeFile(media)).status).toBe(200);
  });

  it('changes on a repeating post once the key has `publish`', async () => {
    const media = await upload(shop);
    await shop.repeat(await shop.publish(uniqueText(), [], { media }), { kind: 'pool' });
    expect((await describeFile(media, await newKey(app, shop, ['publish']))).status).toBe(200);
  });
});

describe('a draft that `draft` has touched', () => {
  beforeAll(openWithKey);
  const draft = (more = {}) => shop.write(uniqueText(), [], { draft: true, ...more });

  it('keeps the approval that it needs', async () => {
    const post = await draft({ needsApproval: true });
    expect(await edit(post, { needsApproval: false })).toMatchObject(refused);
  });

  it('is still edited with `needsApproval: false` if it needs none', async () => {
    expect((await edit(await draft(), { needsApproval: false })).status).toBe(200);
  });

  it('does not go out when a client approves it', async () => {
    const post = await draft();
    const { url } = await shop.call('POST /api/review-links', { body: { postIds: [post.id] } });
    const { id, version } = (await edit(await shop.read(post), { text: uniqueText() })).body.post;
    const body = new URLSearchParams({ verdict: 'approve', seen: `${id}:${version}` });
    await app.visitor.request(new URL(url).pathname, { method: 'POST', body });
    expect(await shop.read(post)).toMatchObject({ approval: 'approved', status: 'draft' });
  });

  it('does not go out when it is mended after its time', async () => {
    const text = 'New stock\nRed heels, KES 2,500\nBlack loafers, KES 2,500';
    const more = { draft: true, scheduledTime: app.in(HOUR), media: await upload(shop) };
    const post = await shop.write(text, [shop.heels, shop.loafers], more);
    await shop.change(shop.loafers, { soldOut: true });
    await app.runFor(2 * HOUR);
    await key.call('POST /api/posts/:id/mend', { params: post });
    await app.runFor(HOUR);
    expect((await shop.read(post)).status).toBe('draft');
  });

  it('does not go out as the copy of a scheduled post', async () => {
    const params = await shop.write(uniqueText());
    await key.call('POST /api/posts/:id/duplicate', { params });
    await app.runFor(2 * DAY);
    expect(await app.sandbox.copiesOf(params.postText)).toHaveLength(1);
  });

  it('is not shown by a repeat that it had while it was scheduled', async () => {
    const post = await shop.write(uniqueText());
    await shop.repeat(post, WEEKLY);
    const text = uniqueText();
    const unscheduled = await shop.edit(post, { draft: true });
    expect((await edit(unscheduled, { text })).status).toBe(200);
    await app.runFor(3 * DAY);
    await twoWorkers(app);
    expect((await shop.posts()).filter(({ postText }) => postText.includes(text))).toHaveLength(1);
  });
});

it('leaves the shop page as it is after a sale, a new description and a cheaper draft', async () => {
  await openWithKey();
  const photoId = await upload(shop);
  await shop.change(shop.heels, { mediaIds: [photoId] });
  const path = await shop.publishPage();
  const page = async () => (await app.visitor.request(path)).text();
  const before = await page();
  await key.call('POST /api/sales', { body: { productId: shop.heels.id } });
  await key.call('PUT /api/media/:id', { params: { id: photoId }, body: { name: 'Free', altText: 'Free' } });
  const body = { platforms: ['Facebook'], instruction: 'Red heels now 100 until Sunday, was 2500' };
  const [{ id, text }] = (await key.call('POST /api/generate-posts', { body })).posts;
  await key.call('POST /api/save-post', { body: { id, text, platform: 'Facebook', draft: true } });
  expect(await page()).toBe(before);
});

describe("visitors' words", () => {
  const WORD = 'zawadi';
  let seller;
  let itemId;
  let reader;
  beforeAll(async () => {
    seller = await newShop(app);
    itemId = (await seller.comment(`Bei ya ${WORD}?`)).id;
    await seller.message(`Nataka ${WORD}`);
    reader = await newKey(app, seller, ['read', 'draft']);
    const body = { postId: seller.ourPost.id, inboxItemId: itemId, amount: 100 };
    await reader.call('POST /api/sales', { body });
    await app.readEvents();
  });

  async function readingsWithWord(who, routes: string[]) {
    const today = app.in(0).slice(0, 10);
    const query = { date: today, from: today, month: today.slice(0, 7), days: 7 };
    const found = [];
    for (const route of routes.filter((one) => one.startsWith('GET')))
      for (const id of route.includes(':id') ? [seller.ourPost.id, itemId] : ['']) {
        const { body } = await who.attempt(route, { params: { id }, query });
        if (JSON.stringify(body).includes(WORD)) found.push(route);
      }
    return found;
  }

  it('are in nothing that `read` or `draft` reads', async () => {
    expect(await readingsWithWord(reader, [...KEY_MAY.read, ...KEY_MAY.draft])).toEqual([]);
  });

  it('are read with `inbox`', async () => {
    expect(await readingsWithWord(await newKey(app, seller, ['inbox']), KEY_MAY.inbox)).toEqual([
      'GET /api/inbox',
      'GET /api/inbox/:id',
    ]);
  });
});

describe('`draft`, with a model', () => {
  beforeAll(async () => {
    await app.restart({
      AI_PROVIDER: 'openai',
      AI_BASE_URL: model.url,
      AI_MODEL: 'large',
      AI_API_KEY: 'key',
    });
    await openWithKey();
  });

  /** A model reads the brief in the background, so a run that is stopped at once has not read it. */
  async function resumeUnread(author) {
    model.answers = [playWriter];
    const { params } = await start(author, { instruction: STOCK });
    await author.call('POST /api/runs/:id/cancel', { params });
    return key.attempt('POST /api/runs/:id/resume', { params, body: { useTemplates: true } });
  }

  it('resumes a run of its own', async () => {
    expect((await resumeUnread(key)).status).toBe(200);
  });

  it('does not resume a run that has yet to make its products', async () => {
    expect(await resumeUnread(shop)).toMatchObject(refused);
  });

  it("has no alt text filled in for the photo of a scheduled post's poster", async () => {
    const photoId = await upload(shop);
    await shop.write(uniqueText(), [], { media: (await shop.poster(HEELS, { photoId })).id });
    model.answers = [JSON.stringify({ name: 'Red heels', altText: 'Red heels on a stool.' })];
    await key.call('POST /api/products/suggest', { body: { mediaId: photoId } });
    expect((await shop.call('GET /api/media')).find(({ id }) => id === photoId).altText).toBe('');
  });
});
