import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '../../src/domain/time/durations.ts';
import { beginAttempts } from '../../src/server/features/publishing/attempt.ts';
import { runAttempt } from '../../src/server/features/publishing/deliver.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { CONTACTS, HEELS, holdsOf, openShop, wordsIn } from '../support/facts.ts';
import { runStarter, THREE } from '../support/runs.ts';

const app = testApp();
const startRun = runStarter(app);

describe('a fact that changes', () => {
  it('F3: reaches the texts and posters of generated posts, and no other product of that price', async () => {
    const shop = await openShop(app, 'Instagram', 'X');
    const run = await startRun(shop, { platforms: THREE, productIds: [shop.heels.id, shop.loafers.id] });
    await run.ideas();
    await run.schedule();
    const before = await shop.posts();
    const about = (posts, { id }) => posts.filter(({ productIds }) => productIds.includes(id));
    const count = about(before, shop.heels).length;
    expect(count).toBeGreaterThan(2);

    const body = { price: 2200 };
    const preview = await shop.call('POST /api/products/:id/preview', { params: shop.heels, body });
    expect(preview).toMatchObject({ updated: count, held: 0 });
    expect(preview.example.after).toBe(preview.example.before.replace('2,500', '2,200'));
    expect(await shop.posts()).toEqual(before);

    expect(await shop.change(shop.heels, body)).toMatchObject(preview);
    const after = await shop.settled();
    expect(about(after, shop.heels).map(wordsIn)).toEqual(
      about(before, shop.heels).map((post) => wordsIn(post).replaceAll('2,500', '2,200')),
    );
    expect(about(after, shop.loafers)).toEqual(about(before, shop.loafers));
    expect(after.flatMap(holdsOf)).toEqual([]);
  });

  it("follows the brand's phone and till, in a thread, a link and a poster", async () => {
    const shop = await openShop(app, 'X');
    const options = { thread: ['Pay to till 123456'], link: 'https://wa.me/254712345678' };
    const media = [(await shop.poster(HEELS)).id];
    const post = await shop.write('Call 0712345678', [], { platform: 'X', media, options });
    const changes = { whatsapp: '0733 111 222', till: '654321' };
    const preview = await shop.call('POST /api/brand/preview', { body: { ...CONTACTS, ...changes } });
    expect(preview.updated).toBe(1);
    expect((await shop.setBrand(changes)).updated).toBe(1);
    expect(await shop.read(post)).toMatchObject({
      postText: 'Call 0733 111 222',
      media: [{ altText: expect.stringContaining('WhatsApp 0733 111 222 · Till 654321') }],
      deliveries: [{ options: { thread: ['Pay to till 654321'], link: 'https://wa.me/254733111222' } }],
    });
  });

  it('never sends a new text with the old poster, though the server stopped before redrawing it', async () => {
    const shop = await openShop(app);
    const text = uniqueText('Red heels KES 2,500');
    await shop.write(text, [shop.heels], {
      media: [(await shop.poster(HEELS)).id],
      scheduledTime: app.in(MINUTE),
    });
    await shop.change(shop.heels, { price: '2200' });
    await app.restart({ PORT: new URL(app.origin).port });
    await app.runFor(MINUTE);
    const [sent] = await app.sandbox.copiesOf(text.replace('2,500', '2,200'));
    expect(JSON.stringify(sent)).toContain('Red heels. KES 2,200');
  });

  it('holds a post whose price changes while its files are being uploaded', async () => {
    const shop = await openShop(app);
    const post = await shop.write(uniqueText('Red heels KES 2,500'), [shop.heels], { scheduledTime: 'now' });
    const [attempt] = await beginAttempts(app.services, [post.deliveries[0].id]);
    await shop.change(shop.heels, { price: '2200' });
    app.advance(10_000);
    await runAttempt(attempt);
    expect(await app.sandbox.copiesOf(post.postText)).toEqual([]);
    expect(holdsOf(await shop.read(post))).toEqual(['stale']);
  });

  it(
    'misses no post that is copied, moved, edited or redrawn at the same moment',
    { tags: 'postgres' },
    async () => {
      const shop = await openShop(app);
      const media = [(await shop.poster(HEELS)).id];
      const write = () => shop.write('Red heels KES 2,500. Call 0712 345 678', [shop.heels], { media });
      const posts = await Promise.all([write(), write(), write()]);
      const body = { scheduledTime: app.in(2 * DAY) };
      const edit = ({ id, version, postText: text }) =>
        shop.attempt('PUT /api/posts/:id', { params: { id }, body: { version, text: `${text}!`, media } });
      const [edits] = await Promise.all([
        Promise.all(posts.map(edit)),
        ...['2200', '2300'].map((price) => shop.change(shop.heels, { price })),
        ...posts.flatMap((post) => [
          shop.act('move', post, body),
          shop.read(post),
          shop.act('duplicate', post),
        ]),
        shop.setBrand({ whatsapp: '0733 111 222' }),
        shop.settled(),
      ]);
      expect(edits.filter(({ status }) => status !== 200 && status !== 409)).toEqual([]);
      const [{ price }] = (await shop.call('GET /api/products')).products;
      const figures = (await shop.settled()).flatMap((post) => wordsIn(post).match(/2,\d00|07\d\d/g));
      expect(new Set(figures)).toEqual(new Set([`2,${price.slice(1)}`, '0733']));
    },
  );

  it('leaves alone what is published, and what the last release stored', async () => {
    const shop = await openShop(app, 'X');
    const text = uniqueText('Red heels KES 2,500');
    const channelIds = (await shop.channels()).map(({ id }) => id);
    const media = [(await shop.poster(HEELS)).id];
    const partly = await shop.write(text, [shop.heels], { channelIds, media, scheduledTime: 'now' });
    await app.sandbox.fault('x', 'rate-limit');
    await app.runDue();
    const old = await shop.write(uniqueText('Red heels KES 2,500, today only'), [shop.heels]);
    await app.rows(sql`update deliveries set stated = null where post_id = ${old.id}`);

    expect(await shop.change(shop.heels, { price: '2200' })).toMatchObject({ updated: 1, held: 0 });
    expect(await shop.read(partly)).toMatchObject({
      postText: text,
      media: [{ id: media[0] }],
      deliveries: [
        { state: 'published', text: null, media: null },
        { text: text.replace('2,500', '2,200'), media: [{ altText: expect.stringContaining('2,200') }] },
      ],
    });
    await shop.act('schedule', old, { scheduledTime: app.in(3 * DAY) });
    await app.runFor(3 * DAY);
    expect(await app.sandbox.copiesOf(old.postText)).toHaveLength(1);
  });

  it('holds what it cannot update safely, until a person mends it or sends it anyway', async () => {
    const shop = await openShop(app);
    const texts = ['Red heels KES 2,500. Save KES 500', 'Red heels and sandals KES 2,500 each'].map(
      uniqueText,
    );
    const [mendable, unclear] = [
      await shop.write(texts[0], [shop.heels]),
      await shop.write(texts[1], [shop.heels]),
    ];
    expect(await shop.change(shop.heels, { price: '2200' })).toMatchObject({ updated: 0, held: 2 });
    const reasons = ['The price of Red heels is now KES 2,200.'];
    const listed = await shop.call('GET /api/posts/scheduled', { query: { show: 'attention' } });
    expect(listed.map(({ deliveries: [one] }) => [one.holds, one.problem])).toEqual([
      [['stale'], reasons[0]],
      [['stale'], reasons[0]],
    ]);
    expect(JSON.stringify(await shop.call('GET /api/notices'))).toContain('2 posts held as out of date');
    expect(holdsOf(await shop.edit(mendable, { text: `${texts[0]}!` }))).toEqual(['stale']);

    const mended = `${texts[0].replace('2,500', '2,200')}!`;
    expect(await shop.call('GET /api/posts/:id/stale', { params: mendable })).toEqual({
      reasons,
      mending: { before: `${texts[0]}!`, after: mended },
    });
    expect((await shop.act('mend', mendable)).post).toMatchObject({ postText: mended, status: 'scheduled' });
    expect((await shop.attempt('POST /api/posts/:id/mend', { params: unclear })).body.code).toBe(
      'cannot_mend',
    );
    expect((await shop.act('send-anyway', unclear)).post.status).toBe('scheduled');
    await shop.change(shop.heels, { price: '2100' });
    expect(holdsOf(await shop.read(unclear))).toEqual(['stale']);
    await app.runFor(3 * DAY);
    await shop.act('send-anyway', unclear);
    await app.runDue();
    expect(await app.sandbox.copiesOf(texts[1])).toHaveLength(1);
  });

  it('asks for approval again, and undo gives back the words, the poster and the approval', async () => {
    const shop = await openShop(app);
    const media = [(await shop.poster(HEELS)).id];
    const approved = await shop.write('Red heels @2.5k', [shop.heels], { media, needsApproval: true });
    await shop.call('POST /api/approvals/approve', { body: { posts: [approved] } });
    const edited = await shop.write('Red heels KES 2,500', [shop.heels]);
    const held = await shop.write('Red heels KES 2,500. Save KES 500', [shop.heels]);

    const { changeId, ...effect } = await shop.change(shop.heels, { price: '2250' });
    expect(effect).toMatchObject({ updated: 2, held: 1, toApprove: 1 });
    expect(await shop.read(approved)).toMatchObject({
      postText: 'Red heels @2,250',
      approval: 'pending',
      status: 'held',
    });
    await app.readEvents();
    expect((await shop.call('GET /api/notices')).map(({ title }) => title)).toContain(
      '1 post to approve again',
    );
    await shop.edit(edited, { text: 'Lovely red heels KES 2,250' });

    const undo = () => shop.attempt('POST /api/changes/:id/undo', { params: { id: changeId } });
    expect((await undo()).status).toBe(200);
    expect(await shop.read(approved)).toMatchObject({
      postText: 'Red heels @2.5k',
      media: [{ id: media[0] }],
      approval: 'approved',
      status: 'scheduled',
    });
    expect((await shop.read(edited)).postText).toBe('Lovely red heels KES 2,500');
    expect((await shop.read(held)).status).toBe('scheduled');
    expect((await undo()).status).toBe(404);
  });

  it('refuses to undo a change that another has overtaken, and a product of another workspace', async () => {
    const [shop, other] = [await openShop(app), await openShop(app)];
    await shop.write('Red heels KES 2,500', [shop.heels]);
    const params = { id: (await shop.change(shop.heels, { price: '2200' })).changeId };
    expect((await other.attempt('POST /api/changes/:id/undo', { params })).status).toBe(404);
    await shop.change(shop.heels, { price: '2100' });
    expect((await shop.attempt('POST /api/changes/:id/undo', { params })).body.message).toContain(
      'changed again',
    );
    await expect(other.write('Heels', [shop.heels])).rejects.toThrow(/404.*A chosen product/);
  });

  it('catches a generated post that is saved after its price has changed, and one that is revived', async () => {
    const shop = await openShop(app);
    const body = { platforms: ['Facebook'], productIds: [shop.heels.id] };
    const [{ id, text }] = (await shop.call('POST /api/generate-posts', { body })).posts;
    const cancelled = await shop.write('Red heels KES 2,500', [shop.heels]);
    await shop.act('cancel', cancelled);
    expect((await shop.change(shop.heels, { price: '2200' })).updated).toBe(0);
    expect(holdsOf(await shop.write(text, [], { id }))).toEqual(['stale']);
    const { message } = await shop.act('schedule', cancelled, {});
    expect(message).toBe('Saved, but held. The price of Red heels is now KES 2,200.');
  });
});

it('links imported posts to the products that their rows name', async () => {
  const shop = await openShop(app);
  const rows = [`Heels KES 2500,red heels`, `Loafers KES 2500,${shop.loafers.id}`, 'Boots KES 2500,Boots'];
  const body = new FormData();
  body.append('file', new Blob([['Text,Product', ...rows].join('\n')]), 'posts.csv');
  const preview = await shop.call('POST /api/imports/preview', { body });
  expect(preview.rows[2].notes).toContain(
    '"Boots" is not one of your products, so the post will not follow its price.',
  );
  await shop.call('POST /api/imports', { body });
  await app.runJobs('run-import');
  await shop.change(shop.heels, { price: '2200' });
  expect((await shop.posts()).map(({ postText }) => postText).toSorted()).toEqual([
    'Boots KES 2500',
    'Heels KES 2200',
    'Loafers KES 2500',
  ]);
});
