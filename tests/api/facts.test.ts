import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '../../src/domain/time.ts';
import { runImports } from '../../src/server/features/posts/imports/worker.ts';
import { beginAttempts } from '../../src/server/features/publishing/attempt.ts';
import { runAttempt } from '../../src/server/features/publishing/deliver.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { CONTACTS, holdsOf, openShop, wordsIn } from '../support/facts.ts';
import { runStarter, THREE, upload } from '../support/runs.ts';

const app = testApp();
const startRun = runStarter(app);
const HEELS = { headline: 'Red heels', badge: 'KES 2,500', contact: 'WhatsApp 0712 345 678 · Till 123456' };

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
    expect([preview.updated, (await shop.setBrand(changes)).updated]).toEqual([1, 1]);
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
  await runImports(app.services, new AbortController().signal);
  await shop.change(shop.heels, { price: '2200' });
  expect((await shop.posts()).map(({ postText }) => postText).toSorted()).toEqual([
    'Boots KES 2500',
    'Heels KES 2200',
    'Loafers KES 2500',
  ]);
});

describe('text and poster', () => {
  it('F3: redraws the poster when a price or a date is edited in a saved text', async () => {
    const shop = await openShop(app);
    const poster = await shop.poster({ ...HEELS, detail: 'Until Sat 26 Jun' });
    const post = await shop.write('Red heels KES 2,500 until 26 June', [shop.heels], { media: [poster.id] });
    const edited = await shop.edit(post, { text: 'Red heels KES 2,200 until 3 July' });
    expect(edited.media[0].altText).toContain('Red heels. KES 2,200. Until Sat 3 Jul.');
    expect(edited).toMatchObject({ status: 'scheduled', productIds: [shop.heels.id] });
    const body = { version: edited.version, text: 'Red heels!', media: [edited.media[0].id] };
    expect((await shop.call('PUT /api/posts/:id', { params: post, body })).post.media).toEqual(edited.media);
  });

  it('F3: carries a price that is being typed in review to the poster and the other wordings', async () => {
    const shop = await openShop(app, 'Instagram', 'X');
    const run = await startRun(shop, { platforms: THREE, plan: 'one', productIds: [shop.heels.id] });
    const [{ wordings }] = await run.ideas();
    for (const price of ['', '2', '2,2', '2,200']) {
      const body = { text: wordings[0].text.replace('2,500', price) };
      await shop.call('PUT /api/generated-posts/:id', { params: wordings[0], body });
    }
    await run.schedule();
    const [post] = await shop.posts();
    expect(post.media[0].altText).toContain('KES 2,200');
    expect(wordsIn(post).match(/KES [\d,]*/g)).toSatisfy((all) => all.every((one) => one === 'KES 2,200'));
  });
});

it('F6: names every use of a file before it is deleted, and its posts in review can still be saved', async () => {
  const shop = await openShop(app);
  const id = await upload(shop);
  await shop.change(shop.heels, { mediaIds: [id] });
  await shop.setBrand({ logoMediaId: id });
  const run = await startRun(shop, { plan: 'custom', days: 2, postsPerDay: 1, productIds: [shop.heels.id] });
  await run.ideas();
  expect(await shop.call('GET /api/media/:id/posts', { params: { id } })).toMatchObject({
    products: [{ name: 'Red heels' }],
    inReview: 1,
    onPosters: 1,
    isLogo: true,
  });
  await shop.call('DELETE /api/media/:id', { params: { id } });
  expect(await run.schedule()).toMatchObject({ scheduled: 2, refused: [] });
});
