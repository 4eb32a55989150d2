import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '../../src/domain/time/durations.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { holdsOf, openShop } from '../support/facts.ts';
import { upload } from '../support/runs.ts';

const app = testApp();

describe('sold out', () => {
  it("holds the product's posts, takes it out of lists, and releases only what is still on time", async () => {
    const shop = await openShop(app);
    const photos = [await upload(shop), await upload(shop)];
    await shop.change(shop.heels, { mediaIds: [photos[0]] });
    await shop.change(shop.loafers, { mediaIds: [photos[1]] });
    const both = [shop.heels, shop.loafers];
    const soon = await shop.write(uniqueText('Red heels'), [shop.heels], { scheduledTime: app.in(HOUR) });
    const later = await shop.write(uniqueText('Look at these'), [shop.heels]);
    const list = await shop.write('• Red heels: KES 2,500\n• Black loafers: KES 2,500', both, {
      media: photos,
    });
    const prose = await shop.write(uniqueText('Red heels or black loafers?'), both);

    expect(await shop.change(shop.heels, { soldOut: true })).toMatchObject({ updated: 1, held: 3 });
    expect(await shop.read(list)).toMatchObject({
      postText: '• Black loafers: KES 2,500',
      media: [{ id: photos[1] }],
      productIds: [shop.loafers.id],
      status: 'scheduled',
    });
    const notice = await shop.write('Sorry, red heels are sold out.', [shop.heels]);
    expect(notice.status).toBe('scheduled');

    await app.runFor(2 * HOUR);
    await shop.change(shop.heels, { soldOut: false });
    await app.runDue();
    const holds = await Promise.all(
      [soon, later, prose, notice].map(async (post) => holdsOf(await shop.read(post))),
    );
    expect(holds).toEqual([['late'], [], [], ['stale']]);
    expect(await app.sandbox.copiesOf(soon.postText)).toEqual([]);
  });

  it('fills the gaps with the other products, only once, and keeps one post to a time after a restock', async () => {
    const shop = await openShop(app);
    const times = [app.in(DAY), app.in(2 * DAY)];
    for (const scheduledTime of times) await shop.write('Red heels', [shop.heels], { scheduledTime });
    const fill = async () =>
      (await shop.attempt('POST /api/products/:id/fill-gaps', { params: shop.heels })).body;
    expect((await fill()).code).toBe('not_sold_out');
    await shop.change(shop.heels, { soldOut: true });

    const params = { id: (await fill()).id };
    await app.runJobs('write-run');
    await shop.call('POST /api/runs/:id/schedule', { params, body: {} });
    expect((await shop.posts()).filter(({ status }) => status === 'scheduled')).toMatchObject(
      times.map((scheduledTime) => ({ scheduledTime, productIds: [shop.loafers.id] })),
    );
    expect((await fill()).code).toBe('no_gaps');

    const unfilled = await shop.write('Red heels', [shop.heels], { scheduledTime: app.in(3 * DAY) });
    await shop.change(shop.heels, { soldOut: false });
    const heels = (await shop.posts()).filter(({ postText }) => postText === 'Red heels');
    expect(heels.map(({ status }) => status)).toEqual(['draft', 'draft', 'scheduled']);
    expect(heels[2].id).toBe(unfilled.id);
    expect(JSON.stringify(await shop.call('GET /api/notices'))).toContain('2 posts moved to Drafts');
    await shop.act('schedule', heels[0], { scheduledTime: app.in(4 * DAY) });
    expect((await shop.read(heels[0])).status).toBe('scheduled');
  });

  it('holds the posts of a product that is deleted', async () => {
    const shop = await openShop(app);
    const post = await shop.write('Red heels KES 2,500', [shop.heels]);
    expect((await shop.call('DELETE /api/products/:id', { params: shop.heels })).held).toBe(1);
    expect((await shop.read(post)).deliveries[0].problem).toBe('You no longer list Red heels.');
    expect((await shop.edit(post, { productIds: [] })).status).toBe('scheduled');
  });
});
