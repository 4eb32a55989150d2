import { createHmac, randomBytes } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../src/domain/time/durations.ts';
import { metaVerifyToken } from '../../src/server/workflows/channels/meta-webhook.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { answerInstead, openInboxClient } from '../support/inbox-client.ts';
import { commentWebhook, META_SECRET, newShop, sendWebhook } from '../support/inbox.ts';
import { addClient } from '../support/team.ts';

const app = testApp();

/** Sends news of a comment, as of this many seconds ago. */
async function push(shop, secondsAgo: number, value: object) {
  const at = new Date(app.in(-secondsAgo * SECOND));
  const payload = commentWebhook(shop.account, at, { post_id: shop.postId, comment_id: '1_1', ...value });
  expect((await sendWebhook(app.origin, payload)).status).toBe(200);
}

it('answers the handshake only for the right token', async () => {
  const ask = (token: string) =>
    app.visitor.request(`/api/meta/webhook?hub.mode=subscribe&hub.challenge=42&hub.verify_token=${token}`);
  expect((await ask('guess')).status).toBe(403);
  expect(await (await ask(metaVerifyToken(app.services))).text()).toBe('42');
});

it('refuses a forged webhook with 401, and changes nothing', async () => {
  const shop = await newShop(app);
  const payload = commentWebhook(shop.account, app.now(), {
    post_id: shop.postId,
    comment_id: '1_1',
    message: 'bei?\0',
  });
  const unsigned = await app.visitor.attempt('POST /api/meta/webhook', { body: payload });
  const forged = [
    await sendWebhook(app.origin, payload, 'guess'),
    await sendWebhook(app.origin, '{', 'guess'),
  ];
  expect([unsigned, ...forged].map(({ status }) => status)).toEqual([401, 401, 401]);
  expect(await shop.list()).toEqual([]);
  await sendWebhook(app.origin, payload);
  expect(await shop.list()).toMatchObject([{ text: 'bei?' }]);
});

it.each([
  ['an id too long to index', { comment_id: randomBytes(9000).toString('hex') }, []],
  ['a time that no calendar has', { created_time: 8e15 }, [{ text: 'bei?' }]],
  ['half an emoji', { message: 'bei?\ud83c', from: { id: '7', name: '\udf6f' } }, [{ text: 'bei?' }]],
  ['a very long text', { message: 'bei? '.repeat(100_000) }, [{ text: 'bei? '.repeat(2000) }]],
])('takes a webhook with %s', async (_, value, items) => {
  const shop = await newShop(app);
  await push(shop, 0, { message: 'bei?', ...value });
  expect(await shop.list()).toMatchObject(items);
});

it(
  'settles duplicates, and an edit, a hiding, an answer or a deletion that comes before its comment',
  { tags: 'postgres' },
  async () => {
    const shop = await newShop(app);
    const own = { from: { id: shop.account }, parent_id: '1_1', comment_id: '1_2', message: 'KES 850' };
    await push(shop, 2, own);
    await push(shop, 3, { verb: 'hide' });
    await push(shop, 9, { verb: 'edited', message: 'how much?' });
    await push(shop, 1, { verb: 'remove', comment_id: '1_3' });
    await push(shop, 9, { comment_id: '1_3', message: 'Deleted' });
    await Promise.all([
      push(shop, 9, { message: 'Nice' }),
      push(shop, 9, { message: 'Nice' }),
      push(shop, 2, own),
    ]);

    expect(await shop.list()).toMatchObject([
      { text: 'how much?', edited: true, hidden: true, state: 'answered', replies: [{ text: 'KES 850' }] },
    ]);
    const events = await app.rows(
      sql`select type from events where workspace_id = ${shop.workspaceId} and type like 'inbox.%' order by type`,
    );
    expect(events).toEqual([{ type: 'inbox.answered' }, { type: 'inbox.received' }]);
  },
);

it('joins a comment to its post when that is recorded as published only afterwards', async () => {
  const shop = await newShop(app);
  const text = uniqueText();
  const { id } = await shop.save({ platform: 'Facebook', text, scheduledTime: app.in(MINUTE) });
  await app.runFor(MINUTE);
  const [{ id: postId }] = await app.sandbox.copiesOf(text);
  await app.rows(sql`update deliveries set remote_id = null where post_id = ${id}`);
  await push(shop, 0, { post_id: postId, message: 'bei?' });
  expect((await shop.list())[0].post.id).toBeNull();

  await app.rows(sql`update deliveries set remote_id = ${postId} where post_id = ${id}`);
  await app.rows(sql`update events set due_at = created_at where data ->> 'postId' = ${id}`);
  await app.readEvents();
  expect((await shop.list())[0].post.id).toBe(id);
});

it("subscribes, and takes the sandbox's repeated webhooks and our own echoes, in each workspace of the Page", async () => {
  const shop = await newShop(app);
  const other = await addClient(shop, 'Same Page');
  await other.connect('Facebook', shop.account);
  const callback = { url: `${app.origin}/api/meta/webhook`, verifyToken: metaVerifyToken(app.services) };
  await app.sandbox.send('meta/webhooks', { ...callback, duplicate: true });
  await app.runJobs('read-inbox');

  await app.sandbox.send('comment', { postId: shop.postId, text: 'bei? 🍯', author: 'Sample Wafula' });
  await app.sandbox.send('message', {
    network: 'facebook',
    account: shop.account,
    text: 'Hello',
    author: 'Sample Atieno',
  });
  const [comment, message] = await shop.list();
  await app.sandbox.fault('facebook', 'accept-then-drop');
  await shop.reply(comment, { text: 'KES 850' });
  await shop.reply(message, { text: 'Karibu' });
  await shop.reply(comment, { text: 'See your messages', private: true });
  await app.sandbox.send('meta/webhooks', { url: null });

  app.advance(MINUTE);
  await app.runScheduled('queue-due-inboxes');
  await app.runJobs('read-inbox');
  expect(await shop.item(message)).toMatchObject({
    author: 'Sample Atieno',
    replies: [{ state: 'sent', by: 'Test Owner' }],
  });
  expect((await shop.item(comment)).replies).toHaveLength(2);
  const { items } = await other.call('GET /api/inbox');
  expect(items.map(({ state, replies }) => [state, replies.length])).toEqual([
    ['answered', 1],
    ['answered', 1],
  ]);
});

describe("Meta's lists, which are polled for what webhooks miss,", () => {
  afterEach(() => vi.restoreAllMocks());

  it('are read again when a counted comment was not yet in them', async () => {
    const inbox = await openInboxClient(app, 'facebook');
    await inbox.comment('Bei?');
    answerInstead(/\/comments\?/, 200, { data: [] }, 1);
    await inbox.read();
    expect((await inbox.read()).entries).toMatchObject([{ text: 'Bei?' }]);
  });

  it("give the other posts' comments while one post cannot be read", async () => {
    const inbox = await openInboxClient(app, 'facebook');
    const broken = await app.sandbox.send('post', {
      network: 'facebook',
      account: inbox.account,
      text: 'Broken',
    });
    await inbox.comment('Later', { postId: broken.id });
    await inbox.comment('Bei?');
    const fault = answerInstead(new RegExp(`${broken.id}/comments`), 500, { error: { code: 1 } });
    const readings = [await inbox.read(), await inbox.read()];
    expect(readings.flatMap(({ entries }) => entries)).toMatchObject([{ text: 'Bei?' }]);
    expect(readings[1].lacks).toContain('could not be read');
    fault.mockRestore();
    expect((await inbox.read()).find('Later')).toBeDefined();
  });

  it('give the messages although two other calls came in the same second', async () => {
    const inbox = await openInboxClient(app, 'facebook');
    await inbox.message('Bei?');
    answerInstead(/\/conversations\?/, 400, { error: { code: 613 } }, 1);
    expect((await inbox.read()).entries).toMatchObject([{ text: 'Bei?' }]);
  });
});

describe("visitors' data", () => {
  const tracesOf = async (word: string) => {
    const tables = ['inbox_items', 'inbox_replies', 'inbox_readings', 'events', 'notices', 'pgboss.job'];
    const found = await Promise.all(
      tables.map((table) =>
        app.rows(sql`select from ${sql.raw(table)} one where one::text like ${`%${word}%`}`),
      ),
    );
    return [
      ...tables.filter((_, at) => found[at].length > 0),
      ...app.logs.filter((line) => line.includes(word)),
    ];
  };

  it('goes on disconnecting, and is not counted twice on connecting again', async () => {
    const shop = await newShop(app);
    const item = await shop.comment('Zawadi asks how much?', { author: 'Sample Zawadi' });
    await shop.reply(item, { text: 'KES 850, Zawadi' });
    expect(await tracesOf('Zawadi')).toEqual(['inbox_items', 'inbox_replies']);

    await shop.call('POST /api/platforms/disconnect', { body: { platform: 'Facebook' } });
    expect(await tracesOf('Zawadi')).toEqual([]);
    await shop.connect('Facebook', shop.account);
    await shop.refresh();
    expect(await shop.list()).toMatchObject([
      { id: item.id, state: 'answered', replies: [{ text: 'KES 850, Zawadi' }] },
    ]);
  });

  it("goes with Meta's deletion call", async () => {
    const shop = await newShop(app);
    await shop.reply(await shop.comment('bei?'), { text: 'KES 850' });
    const [{ grantor }] = await app.rows(sql`select grantor from channels where id = ${shop.channelId}`);
    const claim = { algorithm: 'HMAC-SHA256', user_id: grantor.replace('meta:', '') };
    const payload = Buffer.from(JSON.stringify(claim)).toString('base64url');
    const signed = `${createHmac('sha256', META_SECRET).update(payload).digest('base64url')}.${payload}`;
    await app.visitor.call('POST /api/meta/data-deletion', { body: { signed_request: signed } });

    for (const table of ['inbox_items', 'inbox_replies', 'inbox_posts', 'inbox_readings'])
      expect(
        await app.rows(sql`select from ${sql.raw(table)} where workspace_id = ${shop.workspaceId}`),
      ).toEqual([]);
  });

  it("goes after 90 days, or YouTube's 30, and its counts stay", async () => {
    const [page, channel] = [await newShop(app), await newShop(app, 'YouTube')];
    const item = await page.comment('Imani asks how much?');
    await page.reply(item, { text: 'KES 850, Imani' });
    await channel.comment('Neema asks how much?');

    app.advance(30 * DAY);
    await app.runScheduled('forget-old-visitors');
    expect(await tracesOf('Imani')).toEqual(['inbox_items', 'inbox_replies']);
    expect(await tracesOf('Neema')).toEqual([]);
    app.advance(60 * DAY);
    await app.runScheduled('forget-old-visitors');
    expect(await tracesOf('Imani')).toEqual([]);
    expect(
      await app.rows(
        sql`select asks, answered_at is not null as answered, remote_id, author_id from inbox_items where id = ${item.id}`,
      ),
    ).toEqual([{ asks: ['price'], answered: true, remote_id: '', author_id: null }]);
  });
});
