import { describe, expect, it } from 'vitest';
import { testApp } from '../support/app.ts';
import { HEELS, openShop, wordsIn } from '../support/facts.ts';
import { runStarter, THREE, upload } from '../support/runs.ts';

const app = testApp();
const startRun = runStarter(app);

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
