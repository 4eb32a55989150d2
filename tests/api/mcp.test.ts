import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '../../src/domain/time/durations.ts';
import { ownedRows, ownedTables } from '../../src/server/workflows/account/owned-rows.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { openShop } from '../support/facts.ts';
import { newShop } from '../support/inbox.ts';
import { assistantOf, newKey } from '../support/keys.ts';
import { photo } from '../support/pictures.ts';

const app = testApp();

const TOMORROW = '2027-01-05T10:00';

describe.each([
  ['2026-07-28', undefined],
  ['2025-11-25', 'legacy'],
])('the official client, speaking %s', (version, mode) => {
  it('plans a post with a poster in a free slot', async () => {
    const shop = await openShop(app, 'Instagram');
    const { call, attempt, client } = await assistantOf(app, shop, ['read', 'draft'], mode);
    expect(client.getNegotiatedProtocolVersion()).toBe(version);
    const { accounts, brand, now } = await call('get_workspace');
    expect(now).toBe('2027-01-04T09:00');
    expect(brand.till).toBe('123456');
    expect(accounts.map(({ needs }) => needs).toSorted()).toEqual([null, 'picture']);
    const { products } = await call('list_products', { search: 'HEELS' });
    expect(products).toMatchObject([{ name: 'Red heels', price: 'KES 2,500' }]);

    const drawn = await attempt('draw_poster', {
      layout: 'offer',
      headline: 'Red heels',
      badge: 'KES 2,500',
    });
    expect(drawn.content.at(-1)).toMatchObject({ type: 'image', mimeType: 'image/webp' });
    const free = async () =>
      (await call('list_free_slots', { from: '2027-01-05', days: 1 })).days.flatMap((day) => day.free);
    const [time, ...later] = await free();
    const post = {
      channelIds: accounts.map(({ channelId }) => channelId),
      text: 'Red heels, KES 2,500',
      media: [drawn.structuredContent.file.mediaId],
      productIds: [products[0].productId],
      scheduledTime: `2027-01-05T${time}`,
    };
    expect((await call('check_post', post)).ready).toBe(true);
    expect((await call('save_post', post)).post).toMatchObject({
      status: 'draft',
      scheduledTime: post.scheduledTime,
    });
    expect(await free()).toEqual(later);
  });
});

describe('the endpoint', () => {
  const post = (headers, body = '{"jsonrpc":"2.0","id":1,"method":"tools/list"}') =>
    fetch(`${app.origin}/mcp`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
        ...headers,
      },
      body,
    });

  it("takes a key, but not a session's token or cookie, a revoked key or another site's page", async () => {
    const user = await app.newUser();
    const key = await newKey(app, user, ['read']);
    const authorization = `Bearer ${key.key}`;
    expect((await post({ authorization })).status).toBe(200);
    expect((await post({ authorization, origin: 'http://127.0.0.1' })).status).toBe(403);
    expect((await post({ authorization: `Bearer ${user.token}` })).status).toBe(401);
    expect((await post({ cookie: user.cookie })).status).toBe(401);
    expect((await (await post({ authorization }, '{')).json()).error.code).toBe(-32_700);
    expect((await key.request('/mcp')).status).toBe(405);
    await user.call('DELETE /api/keys/:id', { params: key });
    expect((await post({ authorization })).headers.get('www-authenticate')).toContain(
      'error="invalid_token"',
    );
  });

  it('shows no internal error', async () => {
    const { refusal } = await assistantOf(app, await app.newUser());
    await app.rows(sql`alter table products rename to hidden_products`);
    const words = await refusal('list_products').finally(() =>
      app.rows(sql`alter table hidden_products rename to products`),
    );
    expect(words).toMatch(/^Something went wrong on our side/);
    expect(words).not.toMatch(/products|select|relation/);
  });
});

describe('annotations', () => {
  it('are all set, and every write takes an idempotency key', async () => {
    const { tools } = await assistantOf(app, await app.newUser());
    for (const { annotations, inputSchema, name } of tools) {
      expect(Object.keys(annotations), name).toHaveLength(4);
      expect(inputSchema.required?.includes('idempotencyKey') ?? false, name).toBe(!annotations.readOnlyHint);
    }
  });

  it('are true of the tools that say they only read', async () => {
    const shop = await newShop(app);
    await shop.comment('bei?');
    await shop.upload('honey.jpg', await photo());
    const { tools, call } = await assistantOf(app, shop);
    const { userId } = await shop.whoAmI();
    async function stored() {
      const rows = [];
      for (const table of await ownedTables(app.services.db, userId))
        for await (const row of ownedRows(app.services.db, table)) rows.push(row);
      return rows;
    }
    const before = await stored();
    const inputs = { check_post: { platform: 'Facebook', text: 'Hello' }, list_pictures: { look: true } };
    const reading = tools.filter(({ annotations }) => annotations.readOnlyHint);
    for (const { name } of reading) await call(name, inputs[name]);
    expect(reading).toHaveLength(8);
    expect(await stored()).toEqual(before);
  });
});

describe('a write', () => {
  it('is done once for each idempotency key, even at once', { tags: 'postgres' }, async () => {
    const user = await app.connectedUser('Facebook');
    const { attempt, call, refusal } = await assistantOf(app, user);
    const post = { platform: 'Facebook', text: uniqueText(), idempotencyKey: 'monday' };
    await Promise.all([attempt('save_post', post), attempt('save_post', post)]);
    expect((await call('save_post', post)).repeated).toBe(true);
    expect(await refusal('save_post', { ...post, text: 'Other words' })).toContain('Send a new one.');
    expect(await user.posts()).toHaveLength(1);
  });

  it('makes no second post when its first call was cut off after saving', async () => {
    const user = await app.connectedUser('Facebook');
    const { call, refusal, keyId } = await assistantOf(app, user);
    const post = { platform: 'Facebook', text: uniqueText(), idempotencyKey: 'cut' };
    await call('save_post', post);
    await app.rows(
      sql`update kept_calls set answer = null, running_since = ${app.in(-2 * MINUTE)} where key_id = ${keyId}`,
    );
    expect(await refusal('save_post', post)).toContain('still running');
    await app.rows(sql`update kept_calls set running_since = ${app.in(-4 * MINUTE)} where key_id = ${keyId}`);
    await call('save_post', post);
    expect(await user.posts()).toHaveLength(1);

    // A model may well make the very same call next week, and mean a new post.
    await app.rows(sql`update kept_calls set created_at = ${app.in(-2 * DAY)} where key_id = ${keyId}`);
    await call('save_post', post);
    expect(await user.posts()).toHaveLength(2);
  });

  it('that is refused says how to mend it, and leaves its key free', async () => {
    const user = await app.connectedUser('X');
    const { call, refusal } = await assistantOf(app, user);
    const post = {
      platform: 'X',
      text: 'Honey',
      scheduledTime: TOMORROW,
      draft: false,
      idempotencyKey: 'one',
    };
    const refusals = [
      [{ text: 'a'.repeat(281) }, /counts 281 characters and allows 280.*variants/],
      [{ scheduledTime: undefined }, /Give a scheduledTime/],
      [{ scheduledTime: 'Tuesday' }, /Write it like 2027-01-05T14:55/],
      [{ time: TOMORROW }, /There is no field time. The fields are: .*scheduledTime/],
      [{ scheduledTime: `${TOMORROW}:00Z` }, /without a Z/],
      [{ scheduledTime: '2027-01-04T08:30' }, /has passed/],
      [{ media: ['honey.jpg'] }, /call add_picture first/],
      [{ channelIds: [crypto.randomUUID()] }, /get_workspace/],
      [{ text: 'a\0b' }, /null character/],
    ] as const;
    for (const [bad, words] of refusals)
      expect(await refusal('save_post', { ...post, ...bad })).toMatch(words);
    expect((await call('save_post', { ...post, media: null })).post.status).toBe('scheduled');
  });

  it('cannot publish, change what will, or read the inbox with `read` and `draft`', async () => {
    const shop = await openShop(app);
    const { call, refusal } = await assistantOf(app, shop, ['read', 'draft']);
    const waiting = await shop.write(uniqueText());
    const { post } = await call('save_post', {
      platform: 'Facebook',
      text: uniqueText(),
      scheduledTime: TOMORROW,
    });
    const calls = [
      ['save_post', { platform: 'Facebook', text: 'Now', scheduledTime: 'now', draft: false }],
      ['edit_post', { postId: post.postId, version: post.version, draft: false }],
      ['edit_post', { postId: waiting.id, version: waiting.version, text: 'Other' }],
      ['cancel_post', { postId: waiting.id }],
      ['change_price', { productId: shop.heels.id, price: 1 }],
      ['list_inbox', {}],
    ] as const;
    for (const [name, input] of calls)
      expect(await refusal(name, input), name).toMatch(/needs the "\w+" scope/);
    expect(await shop.read(waiting)).toEqual(waiting);
  });
});
