import { sql } from 'drizzle-orm';
import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { NETWORKS } from '../../src/domain/networks/network.ts';
import { DAY, MINUTE } from '../../src/domain/time/durations.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { FORMATS, JPEG, MP4 } from '../support/formats.ts';
import { newShop } from '../support/inbox.ts';
import { anyVideo, photo } from '../support/pictures.ts';
import { LINKED, on, openSeller } from '../support/sales.ts';

const app = testApp();
const realFetch = fetch;
const files = {};
let user;

beforeAll(async () => {
  user = await app.connectedUser(...NETWORKS);
  await app.sandbox.send('quotas', { lifted: true });
  files[JPEG] = [await user.upload('a.jpg', await photo()), await user.upload('b.jpg', await photo())];
  files[MP4] = [await user.upload('a.mp4', await anyVideo())];
});
afterEach(() => vi.restoreAllMocks());

async function publish(network: string, format: string, { options: more = {}, ...details }: any = {}) {
  const [types, options] = FORMATS[network][format];
  const unused = structuredClone(files);
  const media = types.map((type) => unused[type].shift().id);
  const before = (await app.sandbox.send('posts')).map(({ id }) => id);
  const body = { platform: network, text: uniqueText(), media, options: { ...options, ...more }, ...details };
  const { id } = await user.save({ scheduledTime: app.in(0), ...body });
  await app.runFor(10 * MINUTE);
  const read = () => user.call('GET /api/posts/:id', { params: { id } });
  const delivery = (await read()).deliveries.find((one) => one.network === network);
  const params = { id: delivery.id };
  return {
    id,
    text: body.text,
    delivery,
    read,
    live: async () => (await app.sandbox.send('posts')).filter((post) => !before.includes(post.id)),
    remove: () => user.attempt('DELETE /api/deliveries/:id/published', { params }),
    edit: async (change: object) =>
      user.attempt('PUT /api/deliveries/:id/published', {
        params,
        body: { version: (await read()).version, ...change },
      }),
  };
}

/** The network does what it is asked, and its answer is lost. */
function loseAnswers(method: string, times: number) {
  vi.spyOn(globalThis, 'fetch').mockImplementation(async (url: any, init) => {
    const response = await realFetch(url, init);
    if (init?.method !== method || !String(url).includes('/sandbox/') || times-- <= 0) return response;
    throw new Error('The connection was dropped.');
  });
}

const channelOf = async (network: string) =>
  (await user.channels()).find((one) => one.network === network).id;

describe('deleting a published post', () => {
  it.each([
    ['facebook', 'photos'],
    ['facebook', 'reel'],
    ['instagram', 'image'],
    ['x', 'text'],
    ['youtube', 'video'],
    ['linkedin', 'images'],
    ['threads', 'text'],
  ])('on %s (%s) works although the first answer is lost', async (network, format) => {
    const post = await publish(network, format);
    loseAnswers('DELETE', 1);
    expect((await post.remove()).body.post).toMatchObject({ status: 'deleted', deliveries: [{ url: null }] });
    expect(await post.live()).toEqual([]);
  });

  it('is recorded once, stops its figures, and can never be sent again', async () => {
    const post = await publish('facebook', 'text');
    const params = { id: post.id };
    await app.runScheduled('enrol-figures');
    await post.remove();
    expect((await post.remove()).status).toBe(200);
    const history = await user.call('GET /api/posts/:id/history', { params });
    expect(history.filter(({ kind }) => kind === 'deleted')).toMatchObject([
      { note: 'Sample Cafe on Facebook' },
    ]);
    expect(
      await app.rows(
        sql`select type from events where type = 'delivery.deleted' and data ->> 'postId' = ${post.id}`,
      ),
    ).toHaveLength(1);
    await app.readEvents();
    expect(await app.rows(sql`select due_at from post_figures where post_id = ${post.id}`)).toEqual([
      { due_at: null },
    ]);
    expect((await user.attempt('POST /api/posts/:id/schedule', { params, body: {} })).status).toBe(409);
    expect((await post.edit({ text: 'Again' })).body.code).toBe('deleted');
  });

  it.each([false, true])('takes a whole thread and its first comment (stored earlier: %s)', async (isOld) => {
    const options = { thread: [uniqueText(), uniqueText()], firstComment: uniqueText() };
    const post = await publish('x', 'text', { options });
    if (isOld) await app.rows(sql`update deliveries set parts = parts - 2 where id = ${post.delivery.id}`);
    expect(await post.live()).toHaveLength(4);
    await post.remove();
    expect(await post.live()).toEqual([]);
    const spent = await app.rows(
      sql`select micros from spend_entries where reference = ${`deletion:${post.delivery.id}`}`,
    );
    expect(spent).toEqual([{ micros: 40_000 }]);
  });

  it("is refused beyond X's cap, and where the network has no such call", async () => {
    const [tweet, clip] = [await publish('x', 'text'), await publish('tiktok', 'video')];
    await app.rows(sql`insert into spend_caps (tier, service, micros) values ('site', 'x', 0)`);
    const refusal = (await tweet.remove()).body;
    await app.rows(sql`delete from spend_caps`);
    expect(refusal.code).toBe('over_budget');
    expect((await clip.remove()).body.message).toContain('change it on TikTok');
    expect(await tweet.live()).toHaveLength(2);
  });

  it('cancels its waiting repeats on that account alone', async () => {
    const channelIds = [await channelOf('facebook'), await channelOf('instagram')];
    const post = await publish('instagram', 'image', { platform: undefined, channelIds });
    const rule = { kind: 'weekly', weekdays: [4], time: '10:00', until: null };
    await user.call('PUT /api/posts/:id/repeat', { params: { id: post.id }, body: rule });
    expect((await post.remove()).body).toMatchObject({
      message: expect.stringContaining('1 waiting repeat'),
      post: { status: 'published' },
    });
    await app.runFor(4 * DAY);
    expect((await post.live()).map(({ network }) => network)).toEqual(['facebook', 'facebook']);
    await user.call('DELETE /api/posts/:id/repeat', { params: { id: post.id } });
  });
});

describe('editing a published post', () => {
  it.each(['text', 'video', 'reel'])(
    "changes Facebook's %s, and keeps the old words in the history",
    async (format) => {
      const post = await publish('facebook', format);
      expect((await post.edit({ text: 'Now KES 450' })).body.post.postText).toBe('Now KES 450');
      expect(await post.live()).toMatchObject([{ text: 'Now KES 450' }]);
      const history = await user.call('GET /api/posts/:id/history', { params: { id: post.id } });
      expect(history.at(-1)).toMatchObject({ kind: 'edited-live', note: expect.stringContaining(post.text) });
    },
  );

  it('keeps what it does not change on YouTube, and checks the words as for a new post', async () => {
    const post = await publish('youtube', 'video');
    const [before] = await post.live();
    expect((await post.edit({ title: ' ' })).body.message).toBe('Give the YouTube video a title.');
    expect((await post.edit({ text: 'a < b' })).status).toBe(400);
    await post.edit({ title: 'Second harvest' });
    expect(await post.live()).toMatchObject([{ ...before, title: 'Second harvest' }]);
  });

  it('counts the line that went out under its text', async () => {
    const post = await publish('youtube', 'video', LINKED);
    const line = 'To order, tap the link in our bio.';
    await app.rows(sql`update deliveries set order_line = ${line} where id = ${post.delivery.id}`);
    expect((await post.edit({ text: 'a'.repeat(4990) })).body.message).toContain('Too long for YouTube');
  });

  it('writes its waiting repeats again from the new words', async () => {
    const shop = await openSeller(app);
    const post = await shop.publish('Fruit cake is KES 100 a kilo');
    await shop.repeat(post, { kind: 'weekly', weekdays: [1, 4], time: '10:00' });
    const before = await shop.upcoming();
    const body = { version: (await shop.read(post)).version, text: 'Fruit cake is KES 1,000 a kilo' };
    await shop.call('PUT /api/deliveries/:id/published', { params: on(post), body });
    await app.runJobs('make-showings');
    expect(await shop.upcoming()).toMatchObject(
      before.map(({ scheduledTime }) => ({ scheduledTime, postText: expect.stringContaining('KES 1,000') })),
    );
    await shop.call('DELETE /api/posts/:id/repeat', { params: { id: post.id } });
  });

  it('leaves the other accounts, and refuses a stale version', async () => {
    const channelIds = [await channelOf('facebook'), await channelOf('x')];
    const post = await publish('facebook', 'text', { platform: undefined, channelIds });
    const { version } = await post.read();
    expect((await post.edit({ text: 'Sold out' })).body.post).toMatchObject({
      postText: post.text,
      deliveries: [{ text: 'Sold out' }, { text: null }],
    });
    expect((await post.edit({ text: 'Back', version })).body.code).toBe('edited_elsewhere');
  });

  it('says that it is unsure when no answer comes, and is refused on Instagram', async () => {
    const [post, picture] = [await publish('facebook', 'text'), await publish('instagram', 'image')];
    expect((await picture.edit({ text: 'New' })).body.code).toBe('not_allowed');
    loseAnswers('POST', 2);
    expect(await post.edit({ text: 'New' })).toMatchObject({ status: 502, body: { code: 'network_fault' } });
    expect((await post.read()).postText).toBe(post.text);
  });
});

describe("Instagram's place, people and cover", () => {
  const places = async (search = '') =>
    user.call('GET /api/channels/:id/places', {
      params: { id: await channelOf('instagram') },
      query: { search },
    });

  it("offers the shop's own Page, and takes a Page's id where searching is refused", async () => {
    expect((await places()).places).toMatchObject([{ name: 'Sample Cafe' }]);
    const [{ page }] = (await places('mall')).places;
    await app.sandbox.send('meta/app', { pageSearch: false });
    expect(await places('mall')).toEqual({ places: [], searchRefused: true });
    expect((await places(page)).places).toMatchObject([{ page }]);
  });

  it('go out on a carousel, with each tag on its photo', async () => {
    const [{ page, name }] = (await places()).places;
    const peopleTags = [{ username: 'sample.baker', file: 2, x: 0.2, y: 0.8 }];
    const options = { place: { page, name }, peopleTags, collaborators: ['sample.farm'] };
    const [live] = await (await publish('instagram', 'carousel', { options })).live();
    expect(live.options).toMatchObject({
      location_id: page,
      collaborators: ['sample.farm'],
      user_tags: [{ username: 'sample.baker', item: 2, x: 0.2, y: 0.8 }],
    });
  });

  it('give a reel a frame or a picture, and the first frame once the picture is deleted', async () => {
    const cover = await user.upload('cover.jpg', await photo());
    const reel = (options: object, more = {}) => publish('instagram', 'reel', { options, ...more });
    expect(await (await reel({ coverAtMs: 1500 })).live()).toMatchObject([
      { options: { thumb_offset: 1500 } },
    ]);
    expect((await (await reel({ coverId: cover.id })).live())[0].cover).toBeDefined();

    const waiting = await reel({ coverId: cover.id }, { scheduledTime: app.in(DAY) });
    expect((await user.call('GET /api/media/:id/posts', { params: cover })).asCover).toBe(1);
    await user.call('DELETE /api/media/:id', { params: cover });
    await app.runFor(DAY);
    expect((await waiting.live()).map((post) => post.cover)).toEqual([undefined]);
    await expect(reel({ coverId: cover.id })).rejects.toThrow('not a picture in your gallery');
  });

  it.each([
    [{ place: { page: '123', name: 'Nowhere' } }, 'does not know the place "Nowhere"'],
    [{ peopleTags: [{ username: 'ok' }, { username: 'a.private' }] }, 'cannot tag or invite @a.private.'],
    [{ collaborators: ['b.private'] }, 'cannot tag or invite @b.private.'],
  ])('fail with what to mend: %j', async (options, problem) => {
    const { delivery } = await publish('instagram', 'image', { options });
    expect(delivery).toMatchObject({
      state: 'failed',
      editable: true,
      problem: expect.stringContaining(problem),
    });
  });

  it.each([
    ['image', { peopleTags: [{ username: 'two words' }] }, 'A username has'],
    ['image', { collaborators: ['a', 'b', 'c', 'd'] }, '3 collaborators'],
    ['carousel', { peopleTags: [{ username: 'a', file: 1 }] }, 'not on a photo'],
    ['reel', { coverAtMs: 600_000 }, 'past its end'],
  ])('are refused on saving: %s with %j', async (format, options, problem) => {
    await expect(publish('instagram', format, { options })).rejects.toThrow(problem);
  });
});

describe('beside the inbox and sales', () => {
  it("a deletion takes the post's comments out of the inbox", async () => {
    const shop = await newShop(app);
    await shop.comment('bei?');
    const [delivery] = (await shop.post(shop.ourPost.id)).deliveries;
    await shop.call('DELETE /api/deliveries/:id/published', { params: delivery });
    expect((await shop.call('GET /api/inbox')).items).toEqual([]);
  });

  it('a sale after a deletion is not credited to the account that is left', async () => {
    const shop = await openSeller(app, 'X');
    const post = await shop.publish(uniqueText(), [shop.heels]);
    await shop.call('DELETE /api/deliveries/:id/published', { params: on(post) });
    expect((await shop.sell({ postId: post.id })).body.sale.network).toBeNull();
  });

  it('an edit keeps the order link under the new text', async () => {
    const shop = await openSeller(app);
    const waiting = await shop.write(uniqueText(), [shop.heels], LINKED);
    await app.runFor(DAY);
    const [post, text] = [await shop.read(waiting), uniqueText()];
    await shop.call('PUT /api/deliveries/:id/published', {
      params: on(post),
      body: { version: post.version, text },
    });
    expect(await app.sandbox.copiesOf(`${text}\n\n${on(post).orderLine}`)).toHaveLength(1);
  });
});
