import { expect, it } from 'vitest';
import { testApp } from '../support/app.ts';
import { nairobi, productsOf, runStarter, said, used } from '../support/runs.ts';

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
