import { expect, it } from 'vitest';
import { testApp } from '../support/app.ts';
import { nairobi, productsOf, runStarter, said, upload, used } from '../support/runs.ts';
import { join } from '../support/team.ts';

const app = testApp();
const start = runStarter(app);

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

it('changes only the corrected fact, and not what looks like it', async () => {
  const user = await app.newUser();
  const brand = { name: 'Mama Cake House', place: 'Nairobi' };
  await user.call('PUT /api/brand', { body: brand });
  const run = await start(user, {
    instruction: 'Cake 900. Free delivery in Nairobi',
    plan: 'one',
    mediaOption: 'manual',
  });
  const [{ wordings }] = await run.ideas();
  const text = 'Cake, yes, carrot cake from Mama Cake House\nFree delivery in Nairobi\nFind us: Nairobi';
  await user.call('PUT /api/generated-posts/:id', { params: wordings[0], body: { text } });
  await user.call('PUT /api/brand', { body: { ...brand, place: 'Thika' } });
  expect((await run.correct(0, { name: 'Carrot cake' }))[0].wordings[0].text).toBe(
    'Carrot cake, yes, carrot cake from Mama Cake House\nFree delivery in Nairobi\nFind us: Thika',
  );

  const list = await start(user, { instruction: 'red heels 2500, black loafers 2500', plan: 'one' });
  await list.ideas();
  const after = said(await list.correct(0, { price: '2200' }));
  expect(after).toMatch(/heels: KES 2,200.*loafers: KES 2,500/);
  expect(after).not.toMatch(/loafers:? KES 2,200|heels:? KES 2,500/);
});

it('flags a post that is moved past its event, and does not move one there itself', async () => {
  const user = await app.newUser();
  const run = await start(user, {
    instruction: 'Poetry night on Tuesday 5 January at Kona Cafe',
    mediaOption: 'manual',
  });
  const [idea] = await run.ideas();
  const move = async (scheduledTime) =>
    (await user.call('PUT /api/ideas/:id', { params: idea, body: { scheduledTime } })).wordings[0].flags;
  expect(await move('2027-01-20T10:00')).toMatchObject([{ message: expect.stringContaining('5 January') }]);
  expect(await move('2027-01-04T06:00')).toEqual([]);
  expect((await run.schedule({ moveOverdue: true })).refused).toEqual([
    expect.stringContaining('will be over'),
  ]);
});

it('writes again when a price is taken away, and asks before it writes more than was paid for', async () => {
  const user = await app.newUser();
  const honey = await start(user, { instruction: 'Honey 850', plan: 'one', mediaOption: 'manual' });
  await honey.ideas();
  await user.call('PUT /api/products/:id', { params: (await productsOf(user))[0], body: { price: '' } });
  expect(said(await honey.ideas())).not.toMatch(/850|Honey: /);

  const thanks = await start(user, { instruction: 'Thank you for a great year', mediaOption: 'manual' });
  await thanks.ideas();
  await thanks.correct(0, { kind: 'offer' });
  expect((await thanks.view()).ideas.planned).toBe(6);
  expect(await used(user)).toBe(2);
});

it("leaves a product alone that a contributor's brief names, and gives no named product an unnamed photo", async () => {
  const owner = await app.newUser();
  const contributor = await join(owner, await app.newUser(), 'contributor');
  await owner.call('POST /api/products', { body: { name: 'Honey', price: '850' } });
  const photos = [
    { mediaId: await upload(contributor), name: 'honey', price: '85' },
    { mediaId: await upload(contributor) },
  ];
  const { topics } = await (await start(contributor, { photos, plan: 'one' })).view();
  expect(topics).toMatchObject([{ price: 'KES 85', photos: [{ id: photos[0].mediaId }] }]);
  expect(await productsOf(owner)).toMatchObject([{ price: '850', mediaIds: [] }]);
});

it("continues a call's run with a product's new price, or with another brief", async () => {
  const user = await app.newUser();
  const { product } = await user.call('POST /api/products', { body: { name: 'Honey', price: '850' } });
  const generate = (body) =>
    user.call('POST /api/generate-posts', { body: { platforms: ['X'], mediaOption: 'manual', ...body } });
  const { runId } = await generate({ productIds: [product.id] });
  await user.call('PUT /api/products/:id', { params: product, body: { price: '900' } });
  expect((await generate({ runId, productIds: [product.id] })).posts[0].text).toContain('KES 900');
  expect((await generate({ runId, instruction: 'Sorry for the late deliveries' })).posts[0].text).toContain(
    'late deliveries',
  );
});

it("writes every post again from the owner's own lines", async () => {
  const user = await app.newUser();
  const run = await start(user, {
    instruction: 'bedsitter 8k borehole water tokens cctv call 0722415908',
    mediaOption: 'manual',
  });
  await run.ideas();
  const ideas = await run.correct(0, {
    details: ['Borehole water', '', 'Prepaid tokens', 'Call 0733 000 333'],
  });
  expect(ideas[0].wordings[0].text).toMatch(/Borehole water\nPrepaid tokens\n+Call 0733 000 333/);
  expect(said(ideas)).not.toMatch(/cctv|0722/i);
  expect(await used(user)).toBe(7);
});
