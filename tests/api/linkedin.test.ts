import { sql } from 'drizzle-orm';
import { strFromU8, unzipSync } from 'fflate';
import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { checkText } from '../../src/domain/networks/check-post.ts';
import { fromLittleText, toLittleText } from '../../src/domain/networks/linkedin/little-text.ts';
import { DAY, HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { answerInstead, openInboxClient } from '../support/inbox-client.ts';
import { newShop, repliesWith } from '../support/inbox.ts';
import { newKey } from '../support/keys.ts';
import { hashOf, photo, videoOf } from '../support/pictures.ts';
import { testReceiver } from '../support/receiver.ts';
import { webhookControls } from '../support/webhooks.ts';

const receiver = testReceiver();
const app = testApp(() => ({
  TRUSTED_MEDIA_ORIGINS: receiver.origin,
  TRUSTED_WEBHOOK_ORIGINS: receiver.origin,
}));
const realFetch = fetch;
let page, member;

async function connected(kind: string) {
  const user = await app.newUser();
  await user.connect('linkedin', 'new', { kind });
  return { ...user, ...(await user.whoAmI()) };
}

async function publish(user, details: any = {}, wait = 10 * MINUTE) {
  const text = details.text ?? uniqueText();
  const { id } = await user.save({ platform: 'linkedin', scheduledTime: app.in(0), ...details, text });
  await app.runFor(wait);
  const read = async () => (await user.call('GET /api/posts/:id', { params: { id } })).deliveries[0];
  return { id, read, delivery: await read(), copies: await app.sandbox.copiesOf(text) };
}

async function withClient(user, work: (client: any, account: any) => Promise<any>) {
  const [row] = await app.rows(sql`select * from channels where workspace_id = ${user.workspaceId}`);
  const account = { id: row.remote_id, credentials: app.services.vault.open(row.sealed_credentials) };
  return work(app.services.networks.linkedin.client, account);
}

beforeAll(async () => {
  await app.sandbox.send('visitors', { enabled: false });
  [page, member] = [await connected('page'), await connected('member')];
});
afterEach(() => vi.restoreAllMocks());

describe('little text', () => {
  it.each([
    [
      '(a) [b] {c} <d> @e *f* _g_ ~h~ i|j \\',
      String.raw`\(a\) \[b\] \{c\} \<d\> \@e \*f\* \_g\_ \~h\~ i\|j \\`,
    ],
    ['#Asali #1 C# #raw_honey #_a', String.raw`#Asali \#1 C\# #raw\_honey \#\_a`],
    ['https://a.co/x_y#top', String.raw`https://a.co/x\_y\#top`],
  ])('escapes %s', (text, markup) => {
    expect(toLittleText(text)).toBe(markup);
    expect(fromLittleText(markup)).toBe(text);
  });

  it('counts its escapes', () => {
    expect(checkText('linkedin', `${'a'.repeat(2996)}()`)).toEqual([]);
    expect(checkText('linkedin', `${'a'.repeat(2997)}()`)).toHaveLength(1);
  });

  it('arrives whole, is recognised after a lost answer, and can be edited', async () => {
    const text = uniqueText('Jars (500g) @[Us](urn:li:organization:1) {hashtag|#|a} \\ #Asali #raw_honey');
    await app.sandbox.fault('linkedin', 'accept-then-drop');
    const { id, delivery, copies } = await publish(page, { text });
    expect(copies).toMatchObject([{ text }]);
    expect(delivery).toMatchObject({ state: 'published', remoteId: `urn:li:share:${copies[0].id}` });

    const { version } = await page.call('GET /api/posts/:id', { params: { id } });
    const body = { version, text: uniqueText('Now (450)') };
    await page.call('PUT /api/deliveries/:id/published', { params: delivery, body });
    expect(await app.sandbox.copiesOf(body.text)).toHaveLength(1);
  });
});

describe('a profile', () => {
  it('is connected alone, as a Page is', async () => {
    const idOf = (user) => withClient(user, async (_, { id }) => id);
    expect(await idOf(page)).toMatch(/^urn:li:organization:/);
    expect(await idOf(member)).toMatch(/^urn:li:person:/);
    expect(await page.channels()).toHaveLength(1);
    expect(await member.channels()).toHaveLength(1);
  });

  it('posts a picture and a first comment, and deletes by the older call where it must', async () => {
    const { id } = await member.upload('a.jpg', await photo());
    const { delivery, copies } = await publish(member, {
      media: [id],
      options: { firstComment: 'Order (now)' },
    });
    expect(copies).toMatchObject([{ media: [{ type: 'image/jpeg' }], comments: ['Order (now)'] }]);
    answerInstead(/\/rest\/posts\/urn/, 404, {});
    await member.call('DELETE /api/deliveries/:id/published', { params: delivery });
    expect(await app.sandbox.copiesOf(copies[0].text)).toEqual([]);
  });

  it('has no figures and no inbox, and is not asked to reconnect for them', async () => {
    const calls = vi.spyOn(globalThis, 'fetch');
    await withClient(member, async ({ metrics }, account) => {
      expect((await metrics.readPosts(account, ['urn:li:share:1'], app.now())).size).toBe(0);
      expect(await metrics.readFollowers(account, app.now())).toBeNull();
    });
    expect((await member.call('POST /api/inbox/refresh')).message).toBe('Nothing new.');
    expect(calls.mock.calls.filter(([url]: any) => String(url).includes('/sandbox/'))).toEqual([]);
    expect((await member.call('GET /api/inbox/settings')).accounts).toMatchObject([
      { status: 'unavailable', problem: expect.stringContaining("not a profile's") },
    ]);
  });

  it('leaves a lost answer to a person at once', async () => {
    await app.sandbox.fault('linkedin', 'accept-then-drop');
    const { delivery, copies } = await publish(member, {}, MINUTE);
    expect(delivery).toMatchObject({
      state: 'unconfirmed',
      problem: expect.stringContaining('does not let us look'),
    });
    expect(copies).toHaveLength(1);
  });
});

describe('a post', () => {
  it('that repeats a recent one fails, and is not taken for it', async () => {
    const text = uniqueText();
    await publish(page, { text });
    const { delivery, copies } = await publish(page, { text });
    expect(delivery).toMatchObject({
      state: 'failed',
      problem: expect.stringContaining('copy of a recent post'),
    });
    expect(copies).toHaveLength(1);
  });

  it("has a card with the page's title and picture", async () => {
    const [link, picture] = [`${receiver.origin}/honey`, await photo()];
    const html = '<title>Raw honey</title><meta property="og:image" content="/jar.jpg">';
    receiver.answer('/honey', (response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end(html),
    );
    receiver.answer('/jar.jpg', (response) => response.end(picture));
    const calls = vi.spyOn(globalThis, 'fetch');
    expect((await publish(page, { options: { link } })).copies).toMatchObject([{ link }]);
    const [, sent]: any = calls.mock.calls.find(([url]: any) => String(url).endsWith('/rest/posts'));
    expect(JSON.parse(sent.body).content).toEqual({
      article: { source: link, title: 'Raw honey', thumbnail: expect.stringContaining('urn:li:image:') },
    });
  });

  it('resumes a video at the part that broke off, and joins to the same bytes', async () => {
    const original = await videoOf(4_300_000);
    const { id } = await member.upload('a.mp4', original);
    const parts: string[] = [];
    vi.spyOn(globalThis, 'fetch').mockImplementation(async (url: any, init) => {
      const part = /videos\/\d+\/(\d)\?/.exec(String(url))?.[1];
      if (part && parts.push(part) === 2) throw new TypeError('fetch failed');
      return realFetch(url, init);
    });
    const { copies } = await publish(member, { media: [id] });
    expect(parts).toEqual(['0', '1', '1']);
    expect(copies).toMatchObject([{ media: [{ sha256: hashOf(original) }] }]);
  });

  it('waits for midnight UTC once a rate limit has lasted', async () => {
    await app.sandbox.fault('linkedin', 'rate-limit', 5);
    const { delivery } = await publish(await connected('page'), {}, HOUR);
    expect(delivery).toMatchObject({ state: 'scheduled', problem: expect.stringContaining('midnight UTC') });
  });

  it('loses only the figure that LinkedIn retires', async () => {
    const { delivery, copies } = await publish(page);
    await app.sandbox.send('comment', { postId: copies[0].id, text: 'Nice' });
    await app.sandbox.send('metrics', { retired: ['impressionCount'] });
    const figures = await withClient(page, ({ metrics }, account) =>
      metrics.readPosts(account, [delivery.remoteId], app.now()),
    );
    expect(figures.get(delivery.remoteId)).toMatchObject({ views: null, comments: 1 });
  });
});

describe("a Page's comments", () => {
  it('are answered by a person, and reach no model, key, webhook or download', async () => {
    const shop = await newShop(app, 'LinkedIn');
    const { listen, send } = webhookControls(app, receiver);
    const hook = await listen(shop, ['inbox.received']);
    const item = await shop.comment('Bei gani ya asali?');
    const params = { id: item.id };

    const draft = await shop.attempt('POST /api/inbox/:id/draft', { params, body: { useModel: true } });
    expect(draft.body.message).toContain('given to an AI model');
    const key = await newKey(app, shop, ['inbox']);
    expect((await key.call('GET /api/inbox')).items).toEqual([]);
    expect((await key.attempt('GET /api/inbox/:id', { params })).status).toBe(404);
    await send();
    expect(hook.requests()).toEqual([]);
    const files = unzipSync(new Uint8Array(await shop.call('GET /api/account/export')));
    expect(JSON.parse(strFromU8(files['data/inbox_items.json']))).toEqual([]);

    const text = uniqueText('KES 500');
    expect((await shop.reply(item, { text })).body.reply.state).toBe('sent');
    expect(await repliesWith(app, text)).toHaveLength(1);
  });

  it('are erased within 48 hours, and do not come back', async () => {
    const shop = await newShop(app, 'LinkedIn');
    await shop.comment('Mko wapi?');
    app.advance(47 * HOUR);
    await app.runScheduled('forget-old-visitors');
    await shop.refresh();
    expect(
      await app.rows(sql`select text, author_id from inbox_items where channel_id = ${shop.channelId}`),
    ).toEqual([{ text: '', author_id: null }]);
  });

  it("leave the rest of the day's calls for posts", async () => {
    app.advance(DAY - (app.now().getTime() % DAY));
    const inbox = await openInboxClient(app, 'linkedin');
    for (let readings = 0; readings < 20; readings += 1) await inbox.read();
    const calls = vi.spyOn(globalThis, 'fetch');
    expect((await inbox.read()).lacks).toContain('midnight UTC');
    expect(calls).not.toHaveBeenCalled();
    app.advance(DAY);
    expect((await inbox.read()).lacks).toBeUndefined();
  });
});

it('names the settings of an app that LinkedIn refuses', async () => {
  const { auth } = app.services.networks.linkedin.client;
  await auth.checkApp(app.now());
  answerInstead(/accessToken/, 401, { error: 'invalid_client' });
  await expect(auth.checkApp(app.now())).rejects.toThrow('LINKEDIN_PAGES_CLIENT_SECRET');
});

it("renews a Page's token after 60 days, and holds a profile's post until it is connected again", async () => {
  const late = [await connected('page'), await connected('member')];
  const texts = [uniqueText(), uniqueText()];
  for (const [at, user] of late.entries())
    await user.save({ platform: 'linkedin', text: texts[at], scheduledTime: app.in(61 * DAY) });
  app.advance(61 * DAY);
  await app.runFor(MINUTE);
  expect(await Promise.all(texts.map(async (text) => (await app.sandbox.copiesOf(text)).length))).toEqual([
    1, 0,
  ]);
  expect(
    await app.rows(sql`select status from channels where workspace_id = ${late[1].workspaceId}`),
  ).toEqual([{ status: 'reconnect' }]);
});
