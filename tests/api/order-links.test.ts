import { sql } from 'drizzle-orm';
import { beforeAll, describe, expect, it } from 'vitest';
import { drawPicture } from '../../src/cli/demo/pictures.ts';
import { DAY, MINUTE } from '../../src/domain/time/durations.ts';
import { twoWorkers, whileFailing } from '../support/again.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { holdsOf } from '../support/facts.ts';
import { leadsTo, LINKED, linkOf, on, openSeller } from '../support/sales.ts';
import { PHONE_BROWSER, tap } from '../support/tap.ts';

const app = testApp();
const publicSite = () => ({ PUBLIC_URL: app.origin, SANDBOX: 'on' });

describe('without a public address', () => {
  it('sends a plain wa.me link with a reference, and the number of the day on which it goes out', async () => {
    const shop = await openSeller(app, 'X');
    const text = uniqueText('Red heels KES 2,500');
    const post = await shop.write(text, [shop.heels], { ...LINKED, channelIds: shop.channelIds });
    await shop.setBrand({ whatsapp: '0733 111 222' });
    expect(holdsOf(await shop.read(post))).toEqual([]);
    await app.runFor(DAY);

    const { links } = await shop.figuresOf(post);
    expect(links.map(({ network }) => network)).toEqual(['facebook', 'x']);
    for (const { reference } of links) {
      const sent = `${text}\n\nOrder here: https://wa.me/254733111222?text=Order%20ref%20${reference}`;
      expect(await app.sandbox.copiesOf(sent)).toHaveLength(1);
    }
    const spent = await app.rows(sql`select item from spend_entries where reference = ${on(post, 'x').id}`);
    expect(spent).toEqual([{ item: 'x_link_post' }]);
  });

  it('finds a linked post whose answer was lost, although the number has changed since', async () => {
    const shop = await openSeller(app);
    const text = uniqueText();
    await app.sandbox.fault('facebook', 'accept-then-drop');
    const post = await shop.write(text, [], { ...LINKED, scheduledTime: 'now' });
    await app.runDue();
    await shop.setBrand({ whatsapp: '0733 111 222' });
    await app.runFor(20 * MINUTE);
    expect((await shop.read(post)).status).toBe('published');
    expect((await app.sandbox.send('posts')).filter((one) => one.text.startsWith(`${text}\n`))).toHaveLength(
      1,
    );
  });

  it('refuses a text that leaves no room for the link, and writes posts that leave it', async () => {
    const shop = await openSeller(app, 'X');
    const body = { platform: 'X', text: 'a'.repeat(260), ...LINKED };
    expect((await shop.attempt('POST /api/save-post', { body })).body.message).toContain('Too long for X');

    const instruction =
      'Leather boots KES 4,500, made by hand in Kariokor from the best hides, in sizes 36 to 45, with free delivery in Nairobi and a guarantee of one year on every sole and stitch';
    const generate = async (words: string) =>
      (
        await shop.call('POST /api/generate-posts', {
          body: { instruction: words, platforms: ['X'], count: 4, orderLink: true },
        })
      ).posts;
    for (const { text, options } of await generate(instruction)) {
      expect(options).toEqual({ orderLink: true });
      expect(text.length).toBeLessThanOrEqual(243);
    }
    expect((await generate('We are hiring a cashier. Apply by 20 March'))[0].options).toEqual({});
  });

  it("keeps a campaign's choice, and gives the link to its posts but not to its teasers", async () => {
    const shop = await openSeller(app);
    const [firstDay, lastDay] = [app.in(2 * DAY).slice(0, 10), app.in(5 * DAY).slice(0, 10)];
    const outline = {
      name: 'Boots',
      goal: 'launch',
      instruction: 'Leather boots KES 4,500',
      platforms: ['Facebook'],
    };
    const params = await shop.call('POST /api/campaigns', {
      body: { ...outline, firstDay, lastDay, orderLink: true },
    });
    expect(params.orderLink).toBe(true);
    const { runId } = await shop.call('POST /api/campaigns/:id/write', { params });
    await app.runJobs('write-run');
    const posts = await shop.call('GET /api/runs/:id/posts', { params: { id: runId } });
    const linked = posts.posts.map(({ phase, options }) => `${phase === 'tease'} ${options.orderLink}`);
    expect(new Set(linked)).toEqual(new Set(['true undefined', 'false true']));
  });

  it('sends the post without a link, and says so, when the business has nowhere to take orders', async () => {
    const shop = await openSeller(app);
    await shop.setBrand({ whatsapp: '' });
    const post = await shop.publish(uniqueText(), [], LINKED);
    expect(await app.sandbox.copiesOf(post.postText)).toHaveLength(1);
    expect(on(post).warning).toContain('without its order link');
  });

  it('shows a client only the line that a post would get', async () => {
    const shop = await openSeller(app, 'Instagram');
    const media = [(await shop.upload('cake.jpg', await drawPicture('cake'))).id];
    const { id } = await shop.write('Cake', [], { ...LINKED, media, channelIds: shop.channelIds });
    const { url } = await shop.call('POST /api/review-links', {
      body: { postIds: [id], reviewer: 'Client' },
    });
    const lines = async () =>
      (await (await fetch(`${url}?post=${id}`)).text()).match(/Order here|link in our bio/g) ?? [];
    expect(await lines()).toEqual(['Order here']);
    await shop.publishPage();
    expect(await lines()).toEqual(['Order here', 'link in our bio']);
    await shop.setBrand({ whatsapp: '' });
    expect(await lines()).not.toContain('Order here');
  });

  it('points to the bio on Instagram, once there is a page to put in it', async () => {
    const shop = await openSeller(app, 'Instagram');
    const media = [(await shop.upload('cake.jpg', await drawPicture('cake'))).id];
    expect(on(await shop.publish(uniqueText(), [], { ...LINKED, media }), 'instagram').orderLine).toBeNull();
    await shop.publishPage();
    const { postText } = await shop.publish(uniqueText(), [], { ...LINKED, media });
    expect(await app.sandbox.copiesOf(`${postText}\n\nTo order, tap the link in our bio.`)).toHaveLength(1);
  });

  it('gives a Status its link only if it fits', async () => {
    const shop = await openSeller(app);
    const channelIds = [(await shop.call('POST /api/whatsapp-status')).channelId];
    const status = async (text: string) =>
      on(await shop.publish(text, [], { ...LINKED, channelIds, platform: undefined }), 'whatsapp');
    expect(await status('Honey')).toMatchObject({
      state: 'reminded',
      orderLine: expect.stringContaining('wa.me'),
    });
    expect(await status('a'.repeat(690))).toMatchObject({ state: 'reminded', orderLine: null });
  });
});

describe('a counted link', () => {
  beforeAll(() => app.restart(publicSite()));

  it("opens WhatsApp with the product and its reference, at today's number, whatever the request says", async () => {
    const shop = await openSeller(app);
    const post = await shop.publish(uniqueText('Red heels'), [shop.heels], LINKED);
    const [{ reference }] = (await shop.figuresOf(post)).links;
    const message = `?text=Hello, I would like to order Red heels. Ref ${reference}`;
    expect(await leadsTo(`${linkOf(post)}?to=https://example.com&text=x`)).toBe(
      `https://wa.me/254712345678${message}`,
    );
    await shop.setBrand({ whatsapp: '0733 111 222' });
    expect(await leadsTo(linkOf(post))).toBe(`https://wa.me/254733111222${message}`);
    expect((await tap(`${app.origin}/go/nothing`)).status).toBe(404);
  });

  it("opens the shop's own website if it was made to, and WhatsApp once that is removed", async () => {
    const shop = await openSeller(app);
    const earlier = await shop.publish(uniqueText(), [], LINKED);
    await shop.setShop({ website: 'viatu.example/order?a=1' });
    const post = await shop.publish(uniqueText(), [], LINKED);
    expect(await leadsTo(linkOf(post))).toMatch(/^https:\/\/viatu\.example\/order\?a=1&ref=[A-Z]{2}\d{3}$/);
    expect(await leadsTo(linkOf(earlier))).toContain('https://wa.me/');
    await shop.setShop({ website: '' });
    expect(await leadsTo(linkOf(post))).toContain('https://wa.me/');
  });

  it("opens the website once the number is removed, and keeps the website's own ref", async () => {
    const shop = await openSeller(app);
    const post = await shop.publish(uniqueText(), [], LINKED);
    const [{ reference }] = (await shop.figuresOf(post)).links;
    await shop.setShop({ website: 'viatu.example/?ref=bio' });
    await shop.setBrand({ whatsapp: '' });
    expect(await leadsTo(linkOf(post))).toBe(`https://viatu.example/?ref=bio&order_ref=${reference}`);
  });

  it.each(['javascript:alert(1)', 'ftp://viatu.example', 'https://a:b@viatu.example', 'my shop', 'viatu'])(
    'refuses %j as a website',
    async (website) => {
      const user = await app.newUser();
      expect((await user.attempt('PUT /api/shop', { body: { website } })).body.code).toBe('bad_website');
    },
  );

  it("counts people, also in an app's own browser, and nothing else, and keeps nothing about them", async () => {
    const shop = await openSeller(app);
    const post = await shop.publish(uniqueText(), [], LINKED);
    const url = linkOf(post);
    const android =
      'Mozilla/5.0 (Linux; Android 13; TECNO KI5k Build/TP1A.220624.014; wv) AppleWebKit/537.36 (KHTML, like Gecko) Version/4.0 Chrome/131.0.6778.135 Mobile Safari/537.36';
    const iphone =
      'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148';
    const people = [
      PHONE_BROWSER,
      `${android} [FB_IAB/FB4A;FBAV/492.0.0.59.80;]`,
      `${android} Instagram 360.0.0.52.192 Android (33/13; 320dpi; 720x1612; TECNO; TECNO KI5k; TECNO-KI5k; mt6761; en_GB; 672535977)`,
      `${iphone} [FBAN/FBIOS;FBAV/470.0.0.38.108;FBDV/iPhone14,5;FBMD/iPhone;FBSN/iOS;FBLC/en_GB]`,
      `${android} trill_370504 JsSdk/1.0 NetType/4G Channel/googleplay AppName/musical_ly app_version/37.5.4 BytedanceWebview/d8a21c6`,
      'Opera/9.80 (Android; Opera Mini/7.5.54678/191.257; U; en) Presto/2.12.423 Version/12.16',
    ];
    const robots = [
      'facebookexternalhit/1.1',
      'WhatsApp/2.24.20.89 A',
      'Twitterbot/1.0',
      'TelegramBot (like TwitterBot)',
      'curl/8.5.0',
    ];
    const answers = await Promise.all([
      ...[...people, ...robots].map((agent) => tap(url, { 'user-agent': agent })),
      tap(url, {}),
      tap(url, undefined, { method: 'HEAD' }),
      tap(url, { 'user-agent': PHONE_BROWSER, 'sec-purpose': 'prefetch' }),
      tap(url, { 'user-agent': PHONE_BROWSER, 'x-purpose': 'preview' }),
      tap(url, { 'user-agent': PHONE_BROWSER, 'sec-fetch-dest': 'image' }),
    ]);
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([302]));
    expect((await shop.figuresOf(post)).taps).toBe(people.length);
    expect(answers[0].headers['set-cookie']).toBeUndefined();
    expect(answers[0].headers['cache-control']).toBe('no-store');
    expect(app.logs.join()).not.toMatch(new RegExp(`TECNO|${url.split('/').at(-1)}`));
  });

  it('loses no tap to a failed write or a clean stop', async () => {
    const shop = await openSeller(app);
    const post = await shop.publish(uniqueText(), [], LINKED);
    await whileFailing(app, 'link_taps', () => tap(linkOf(post)).then(app.services.taps.flush));
    await tap(linkOf(post));
    await app.restart(publicSite());
    expect((await shop.figuresOf(post)).taps).toBe(2);
  });

  it('stays through an edit, and is made anew for a duplicate, for Post again and for a repeat', async () => {
    const shop = await openSeller(app);
    const saved = await shop.write(uniqueText('Red heels'), [shop.heels], LINKED);
    await shop.edit(saved, { text: uniqueText('Red heels, again'), ...LINKED });
    await app.runFor(DAY);
    await shop.act('schedule', (await shop.act('duplicate', saved)).post, {});
    await shop.act('again', saved);
    await shop.repeat(saved, { kind: 'weekly', weekdays: [5], time: '10:00' });
    for (let week = 0; week < 2; week += 1) {
      await twoWorkers(app);
      await app.runFor(7 * DAY);
    }

    const sent = (await shop.posts()).filter(({ posted }) => posted);
    expect(sent.length).toBeGreaterThanOrEqual(4);
    for (const post of sent) expect(await leadsTo(linkOf(post))).toContain('Red heels');
    for (const post of sent) expect((await shop.figuresOf(post)).taps).toBe(1);
  });
});
