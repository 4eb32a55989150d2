import { sql } from 'drizzle-orm';
import { beforeAll, describe, expect, it } from 'vitest';
import { drawPicture } from '../../src/cli/demo/pictures.ts';
import { MAX_PRODUCTS } from '../../src/domain/brand/products.ts';
import { DAY } from '../../src/domain/time/durations.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { leadsTo, LINKED, linkOf, on, openSeller } from '../support/sales.ts';
import { orderPathsIn, tap } from '../support/tap.ts';
import { join } from '../support/team.ts';

const app = testApp();
beforeAll(() => app.restart({ PUBLIC_URL: app.origin, SANDBOX: 'on' }));
const htmlAt = async (path: string) => (await app.visitor.request(path)).text();

describe('recording a sale', () => {
  it("credits the post, account and product of a reference in a pasted message, at today's price", async () => {
    const shop = await openSeller(app);
    const post = await shop.publish(uniqueText('Red heels'), [shop.heels], LINKED);
    await shop.change(shop.heels, { price: '2200' });
    const message = (await leadsTo(linkOf(post))).split('text=')[1].toLowerCase();
    const { sale } = (await shop.sell({ reference: `[09:14] Njeri: ${message}`, quantity: 2 })).body;
    expect(sale).toMatchObject({
      postId: post.id,
      network: 'facebook',
      productId: shop.heels.id,
      amount: 4400,
      sandbox: true,
    });

    await shop.call('DELETE /api/products/:id', { params: { id: shop.heels.id } });
    await app.services.taps.flush();
    expect(await shop.sales()).toMatchObject({
      sales: [{ productName: 'Red heels' }],
      recent: { taps: 1, sales: 1, amount: 4400 },
    });
    expect((await shop.sell({ reference: message, amount: 900 })).body.sale.productName).toBe('Red heels');
    expect((await (await openSeller(app)).sell({ reference: message, amount: 1 })).body.code).toBe(
      'unknown_reference',
    );
  });

  it("knows a post's product by its photo", async () => {
    const shop = await openSeller(app);
    const mediaIds = [(await shop.upload('cake.jpg', await drawPicture('cake'))).id];
    await shop.add('Fruit cake', '1800', { mediaIds });
    const post = await shop.publish(uniqueText('Fresh today'), [], { media: mediaIds });
    expect((await shop.sell({ postId: post.id })).body.sale).toMatchObject({
      productName: 'Fruit cake',
      amount: 1800,
      network: 'facebook',
    });
  });

  it('asks for the amount when it is unclear, and refuses bad input', async () => {
    const [shop, other] = [await openSeller(app), await openSeller(app)];
    const both = await shop.publish(uniqueText('Red heels and Black loafers'), [shop.heels, shop.loafers]);
    const bags = await shop.add('Bags', 'from KES 500');
    const refusal = async (body: object) => (await shop.sell(body)).body.message;
    expect(await refusal({ postId: both.id })).toBe(
      'Say how much was paid. No single product gives the price.',
    );
    expect(await refusal({ productId: bags.id })).toBe(
      'Say how much was paid. The price of Bags is "from KES 500".',
    );
    expect(await refusal({ reference: 'hello', amount: 5 })).toContain('There is no reference in that.');
    expect(await refusal({ amount: -5 })).toContain('The amount must be');
    expect(await refusal({ amount: 5, quantity: 1.5 })).toContain('The quantity must be');
    expect(await refusal({ productId: other.heels.id })).toBe('That product was not found.');
    expect(await refusal({ channelId: other.channelIds[0], amount: 5 })).toBe('That account was not found.');
    expect((await other.sell({ postId: both.id, amount: 5 })).status).toBe(404);
    expect((await shop.sales()).sales).toEqual([]);
  });

  it(
    'records a double tap once, and lets a contributor undo only their own',
    { tags: 'postgres' },
    async () => {
      const shop = await openSeller(app);
      const helper = await join(shop, await app.newUser(), 'contributor');
      const body = { productId: shop.heels.id, idempotencyKey: 'once' };
      const [first, second] = await Promise.all([shop.sell(body), shop.sell(body)]);
      expect(second.body.sale).toEqual(first.body.sale);
      const { sale: own } = await helper.call('POST /api/sales', { body: { amount: 99.5 } });
      const undo = async ({ id }) =>
        (await helper.attempt('DELETE /api/sales/:id', { params: { id } })).status;
      expect(await undo(first.body.sale)).toBe(403);
      expect(await undo(own)).toBe(200);
      expect(await undo(own)).toBe(404);

      expect((await shop.sales()).recent).toMatchObject({ sales: 1, amount: 2500 });
      const { workspaceId } = await shop.whoAmI();
      const events = await app.rows(
        sql`select type from events where workspace_id = ${workspaceId} and type like 'sale.%' order by id`,
      );
      expect(events.map(({ type }) => type)).toEqual(['sale.recorded', 'sale.recorded', 'sale.undone']);
    },
  );

  it("takes an offer's price from when it is announced until its last day", async () => {
    const shop = await openSeller(app);
    const path = await shop.publishPage();
    const lastDay = new Date(app.in(3 * DAY)).toLocaleDateString('en-GB', { day: 'numeric', month: 'long' });
    const request = { instruction: `Red heels now KES 1,999 until ${lastDay}`, platforms: ['Facebook'] };
    const [{ id, text }] = (await shop.call('POST /api/generate-posts', { body: request })).posts;
    const price = async () => (await shop.sell({ productId: shop.heels.id })).body.sale.amount;
    await shop.save({ id, text, platform: 'Facebook', scheduledTime: app.in(DAY) });
    expect(await price()).toBe(2500);
    await app.runFor(DAY);
    expect(await price()).toBe(1999);
    expect(await htmlAt(path)).toContain('<b>KES 1,999</b> <s>KES 2,500</s>');
    app.advance(4 * DAY);
    expect(await price()).toBe(2500);
  });

  it('takes the price of an offer that was typed, and follows an edit or a deletion of its post', async () => {
    const shop = await openSeller(app);
    const price = async () => (await shop.sell({ productId: shop.heels.id })).body.sale.amount;
    const saved = await shop.write('Red heels now KES 1,999 until tomorrow');
    expect(await price()).toBe(2500);
    await app.runFor(DAY);
    expect(await price()).toBe(1999);

    const post = await shop.read(saved);
    const body = { version: post.version, text: 'Red heels now KES 1,800 until tomorrow' };
    await shop.call('PUT /api/deliveries/:id/published', { params: on(post), body });
    expect(await price()).toBe(1800);
    await shop.call('DELETE /api/deliveries/:id/published', { params: on(post) });
    expect(await price()).toBe(2500);

    await shop.publish('Red heels 2,000 today only', [shop.heels]);
    expect(await price()).toBe(2000);
    app.advance(DAY);
    expect(await price()).toBe(2500);
  });
});

describe('the shop page', () => {
  it('shows the brand and its products, and their pictures, only while it is published', async () => {
    const shop = await openSeller(app);
    const [shown, unused] = [
      await shop.upload('cake.jpg', await drawPicture('cake')),
      await shop.upload('honey.jpg', await drawPicture('cake')),
    ];
    await shop.add('<script>Cake', '1800', { mediaIds: [shown.id] });
    await shop.change(shop.loafers, { soldOut: true });
    const path = await shop.publishPage();
    const statuses = () =>
      Promise.all(
        ['', `/pictures/${shown.id}`, '/sharing.jpg', `/pictures/${unused.id}`].map(
          async (part) => (await tap(`${app.origin}${path}${part}`)).status,
        ),
      );

    const html = await htmlAt(path);
    for (const words of [
      '<h1>Viatu</h1>',
      'Moi Avenue',
      'KES 1,800',
      'Sold out',
      '&lt;script&gt;Cake',
      `content="${app.origin}${path}/sharing.jpg"`,
    ])
      expect(html).toContain(words);
    expect(html).not.toContain('<script');
    expect(html.match(/>Order on WhatsApp</g)).toHaveLength(2);
    expect(await statuses()).toEqual([200, 200, 200, 404]);
    await shop.setShop({ published: false });
    expect(await statuses()).toEqual([404, 404, 404, 404]);
  });

  it('credits an order to the product and to the network whose bio has the page', async () => {
    const shop = await openSeller(app);
    const path = `${await shop.publishPage()}?from=tiktok&fbclid=1&page=x`;
    const paths = orderPathsIn(await htmlAt(path));
    expect(orderPathsIn(await htmlAt(path))).toEqual(paths);
    const { sale } = (await shop.sell({ reference: await leadsTo(`${app.origin}${paths[2]}`) })).body;
    expect(sale).toMatchObject({
      productName: 'Red heels',
      network: 'tiktok',
      onShopPage: true,
      postId: null,
    });
  });

  it('needs an address that is readable and free, and a way to order', async () => {
    const [first, shop] = [await openSeller(app), await openSeller(app)];
    const taken = (await first.publishPage()).split('/').at(-1).toUpperCase();
    const refusal = async (body: object) => (await shop.setShop(body)).body;
    expect((await refusal({ address: 'my/shop' })).message).toContain('letters, digits or hyphens');
    expect((await refusal({ address: taken })).code).toBe('address_taken');
    expect((await refusal({ published: true })).code).toBe('no_address');
    await shop.setBrand({ name: 'Viatu', whatsapp: '' });
    expect((await refusal({ address: 'viatu-two', published: true })).code).toBe('no_contact');
  });

  it.each([
    ['short', 'a', 24],
    ['the longest', '"', 1],
  ])('stays under 30 kB with the most products and %s texts', async (_, letter, times) => {
    const shop = await openSeller(app);
    const picture = await shop.upload('cake.jpg', await drawPicture('cake'));
    const quotes = (count: number) => '"'.repeat(count);
    await shop.publishPage({
      name: quotes(80),
      sells: quotes(300),
      place: quotes(100),
      logoMediaId: picture.id,
    });
    const address = `${times}`.padEnd(40, 'a');
    await shop.setShop({ address });
    const text = (longest: number) => letter.repeat(Math.floor(longest / times));
    await app.rows(sql`
      insert into products (workspace_id, name, price, details, media_ids, created_at)
      select ${(await shop.whoAmI()).workspaceId}, n || ${text(77)}, ${text(40)}, ${text(300)}, array[${picture.id}::uuid], now()
      from generate_series(3, ${MAX_PRODUCTS}::int) n`);
    const html = await htmlAt(`/shop/${address}?page=2&from=instagram`);
    expect(html).toContain('Page 2 of');
    expect(Buffer.byteLength(html)).toBeLessThan(30_000);
    expect((await htmlAt(`/shop/${address}?search=HEELS+red`)).match(/<h2>/g)).toHaveLength(1);
  });
});
