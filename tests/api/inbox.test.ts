import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { testApp } from '../support/app.ts';
import { newShop } from '../support/inbox.ts';
import { newOperator } from '../support/operator.ts';
import { putOnPlan } from '../support/plans.ts';
import { subscribe } from '../support/push.ts';
import { addClient } from '../support/team.ts';

const app = testApp();
const textsOf = (items) => items.map(({ text }) => text);
const accountOf = async (shop) => (await shop.call('GET /api/inbox/settings')).accounts[0];

async function poll() {
  await app.runScheduled('queue-due-inboxes');
  await app.runJobs('read-inbox');
}

describe('the list', () => {
  it("has buyers' questions, other open items and then the rest, in pages", async () => {
    const shop = await newShop(app);
    const question = await shop.comment('bei?', { author: 'Sample Wanjiku' });
    await shop.message('Good morning');
    const praise = await shop.comment('Lovely');
    await shop.call('PUT /api/inbox/:id', { params: praise, body: { state: 'done' } });

    expect(question).toMatchObject({
      network: 'facebook',
      kind: 'comment',
      state: 'open',
      asks: ['price'],
      author: 'Sample Wanjiku',
      post: { id: shop.ourPost.id, text: shop.ourPost.text },
    });
    const first = await shop.call('GET /api/inbox', { query: { limit: 2 } });
    expect(first).toMatchObject({ items: [{ text: 'bei?' }, { text: 'Good morning' }], open: 2 });
    expect(await shop.call('GET /api/inbox', { query: { cursor: first.next } })).toMatchObject({
      items: [{ text: 'Lovely' }],
      next: null,
    });
    expect(textsOf(await shop.list({ kind: 'message' }))).toEqual(['Good morning']);
    expect(textsOf(await shop.list({ state: 'open', postId: shop.ourPost.id }))).toEqual(['bei?']);
    expect((await shop.attempt('GET /api/inbox', { query: { cursor: 'x' } })).body.code).toBe('bad_cursor');
    expect((await shop.refresh()).added).toBe(0);

    expect((await shop.call('GET /api/needs-you/counts')).inbox).toBe(2);
    expect(await shop.call('GET /api/needs-you')).toContainEqual(
      expect.objectContaining({ kind: 'questions', count: 1, link: '/inbox' }),
    );
  });

  it('follows edits, hidings and deletions, and keeps only the count of a deleted question', async () => {
    const shop = await newShop(app);
    const item = await shop.comment('Nice', { author: 'Sample Otieno' });
    await shop.happen('edit', { id: item.remoteId, text: 'How much?' });
    await shop.happen('hide', { id: item.remoteId });
    expect(await shop.item(item)).toMatchObject({
      text: 'How much?',
      asks: ['price'],
      edited: true,
      hidden: true,
    });

    await shop.call('PUT /api/inbox/:id', { params: item, body: { hidden: false, liked: true } });
    expect(await app.sandbox.send('comments')).toContainEqual(
      expect.objectContaining({ id: item.remoteId, hidden: false, liked: true }),
    );
    app.advance(2 * MINUTE);
    await shop.happen('delete', { id: item.remoteId });
    expect(await shop.list()).toEqual([]);
    expect(
      await app.rows(sql`select text, author_name, asks, post_id from inbox_items where id = ${item.id}`),
    ).toEqual([{ text: '', author_name: null, asks: ['price'], post_id: shop.ourPost.id }]);
  });

  it("closes what is answered in the network's own app, and leaves another visitor's question open", async () => {
    const shop = await newShop(app);
    const top = await shop.comment('bei?', { author: 'Sample Akinyi' });
    const under = await shop.comment('mko wapi?', { author: 'Sample Baraka', parentId: top.remoteId });
    await shop.happen('answer', { id: top.remoteId, text: 'KES 850' });
    expect(await shop.item(top)).toMatchObject({
      state: 'answered',
      replies: [{ text: 'KES 850', by: null }],
    });
    expect((await shop.item(under)).state).toBe('open');

    await shop.message('Hello', { author: 'Sample Chebet' });
    const second = await shop.message('Size 40 iko?', { author: 'Sample Chebet' });
    await shop.happen('answer', { id: second.remoteId, text: 'Iko' });
    await shop.message('Asante', { author: 'Sample Chebet' });
    expect(textsOf(await shop.list({ state: 'open' }))).toEqual(['mko wapi?', 'Asante']);
    const { conversation } = await shop.call('GET /api/inbox/:id', { params: second });
    expect(textsOf(conversation)).toEqual(['Hello', 'Size 40 iko?', 'Asante']);
  });

  it("closes a comment that is answered by a message in the network's own app, unless a message waited", async () => {
    const shop = await newShop(app);
    const comment = await shop.comment('bei?', { author: 'Sample Akinyi' });
    await shop.happen('answer', { id: comment.remoteId, text: 'KES 850', private: true });
    expect(await shop.item(comment)).toMatchObject({ state: 'answered', replies: [{ private: true }] });

    const message = await shop.message('Mko wapi?', { author: 'Sample Akinyi' });
    await shop.comment('Size 40 iko?', { author: 'Sample Akinyi' });
    await shop.happen('answer', { id: message.remoteId, text: 'Ruaka' });
    await shop.happen('answer', { id: message.remoteId, text: 'Karibu' });
    expect(textsOf(await shop.list({ state: 'open' }))).toEqual(['Size 40 iko?']);
  });

  it.each(['Facebook', 'Instagram'])(
    'loses the comments of a post on %s that is deleted, here or elsewhere',
    async (platform) => {
      const shop = await newShop(app, platform);
      const other = await addClient(shop, 'Second look');
      await other.connect(platform, shop.account);
      await shop.comment('bei?');
      await shop.message('Hello');
      await other.call('POST /api/inbox/refresh');
      const { deliveries } = await shop.post(shop.ourPost.id);
      await shop.call('DELETE /api/deliveries/:id/published', { params: deliveries[0] });
      expect(textsOf(await shop.list())).toEqual(['Hello']);

      await other.call('POST /api/inbox/refresh');
      expect(textsOf((await other.call('GET /api/inbox')).items)).toEqual(['Hello']);
    },
  );

  it('shows a post that was made elsewhere, with a picture from our own address', async () => {
    const shop = await newShop(app, 'Instagram');
    const other = await addClient(shop, 'Second look');
    await other.connect('Instagram', shop.account);
    const { post } = await shop.comment('hm');
    await other.call('POST /api/inbox/refresh');
    const [seen] = (await other.call('GET /api/inbox')).items;

    expect(seen.post).toMatchObject({ id: null, text: post.text });
    const picture = await other.request(seen.post.thumbnailUrl);
    expect(picture.headers.get('content-type')).toBe('image/webp');
  });
});

describe('reading', () => {
  it("polls by itself, at the network's pace, and not on a plan without the inbox", async () => {
    const shop = await newShop(app, 'YouTube');
    await poll();
    await app.sandbox.send('comment', { postId: shop.postId, text: 'Where are you?' });
    app.advance(29 * MINUTE);
    await poll();
    expect(await shop.list()).toEqual([]);
    app.advance(MINUTE);
    await poll();
    expect(await shop.list()).toMatchObject([
      { asks: ['place'], can: { like: false, replyPrivately: null } },
    ]);

    await shop.call('POST /api/billing/end-trial');
    await app.sandbox.send('comment', { postId: shop.postId, text: 'bei?' });
    app.advance(HOUR);
    await poll();
    expect(await shop.attempt('GET /api/inbox')).toMatchObject({
      status: 402,
      body: { limit: { liftedBy: 'solo' } },
    });
    expect((await shop.call('GET /api/needs-you/counts')).inbox).toBe(0);
    await putOnPlan(app, shop, 'solo');
    expect(await shop.list()).toHaveLength(1);
  });

  it('waits twice as long after each failure, and says so', async () => {
    const shop = await newShop(app);
    await app.sandbox.send('metrics', { retired: ['updated_time', 'permalink_url'] });
    expect((await shop.refresh()).message).toContain('could not be read');
    await shop.refresh();
    await app.sandbox.send('metrics', { retired: [] });

    for (const problem of [expect.stringContaining('tried again'), null]) {
      app.advance(5 * MINUTE);
      await poll();
      expect(await accountOf(shop)).toMatchObject({ status: 'reading', problem });
    }
  });

  it('reads X only once that is chosen, and stops at the cost cap', async () => {
    const shop = await newShop(app, 'X');
    expect((await shop.comment('price?')).id).toBeUndefined();
    expect(await accountOf(shop)).toMatchObject({ status: 'off', billed: true });
    await shop.call('PUT /api/inbox/settings', { body: { read: { channelId: shop.channelId, on: true } } });
    await shop.refresh();
    const [item] = await shop.list();
    expect(item).toMatchObject({ kind: 'mention', post: { id: shop.ourPost.id } });
    expect((await shop.reply(item, { text: 'KES 850' })).body.reply.state).toBe('sent');
    const spent = await app.rows(
      sql`select item, micros from spend_entries where reference in (select id::text from inbox_replies)`,
    );
    expect(spent).toEqual([{ item: 'x_post', micros: 10_000 }]);

    const operator = await newOperator(app);
    await operator.call('PUT /api/admin/caps', { body: { site: { ai: null, x: 0.01 } } });
    expect((await shop.comment('delivery?')).id).toBeUndefined();
    expect((await accountOf(shop)).status).toBe('capped');
    expect((await shop.refresh()).message).toContain('could not be read');
    expect((await shop.reply(item, { text: 'Karibu' })).body.message).toContain('budget');
  });

  it.each([
    ['pages_read_user_content', 'pages_manage_engagement', 'pages_messaging', 'pages_manage_metadata'],
    ['pages_read_user_content'],
  ])('asks for a reconnect only in the inbox when a token lacks permissions (%#)', async (...without) => {
    const shop = await newShop(app);
    await app.sandbox.send('consent', { auto: true, account: shop.account, without });
    const { authorizeUrl } = await shop.call('POST /api/platforms/connect', {
      body: { platform: 'Facebook' },
    });
    await fetch(authorizeUrl, { headers: { cookie: shop.cookie } });
    await shop.comment('bei?');
    await shop.refresh();
    expect(await accountOf(shop)).toMatchObject({
      status: 'reconnect',
      problem: expect.stringContaining('Reconnect'),
    });
    expect((await shop.call('GET /api/needs-you/counts')).accounts).toBe(0);

    await shop.connect('Facebook', shop.account);
    expect(await accountOf(shop)).toMatchObject({ status: 'reading', problem: null });
    expect((await shop.refresh()).added).toBe(1);
  });

  it('says that TikTok has no comments, and links there', async () => {
    expect(await accountOf(await app.connectedUser('TikTok'))).toMatchObject({
      status: 'unavailable',
      url: expect.stringContaining('tiktok'),
    });
  });
});

describe('news', () => {
  it('is one notice and one mail for a flood, with no words of a visitor, and none for a backlog', async () => {
    const shop = await newShop(app);
    await shop.message('An old question', { time: app.in(-HOUR) });
    expect(await shop.notices()).toEqual([]);

    for (const text of ['bei?', 'how much', 'Wow']) {
      await shop.comment(text);
      await app.readEvents();
      app.advance(30 * MINUTE);
      await app.runScheduled('mail-gathered-notices');
    }
    expect(await shop.notices()).toMatchObject([
      {
        title: '2 questions from buyers',
        body: '4 comments and messages are waiting for an answer.',
        link: '/inbox',
      },
    ]);
    app.advance(2 * HOUR);
    await app.runScheduled('mail-gathered-notices');
    expect(await app.mailTo(shop.email)).toHaveLength(1);
  });

  it('is pushed at most once in ten minutes, and not once its topic is off', async () => {
    const shop = await newShop(app);
    const browser = await subscribe(app, shop);
    app.advance(10 * MINUTE - (app.now().getTime() % (10 * MINUTE)));
    for (const text of ['bei?', 'Wow']) {
      await shop.comment(text);
      await app.readEvents();
    }
    await shop.call('PUT /api/account/notifications', { body: { inbox: false } });
    app.advance(HOUR);
    await shop.comment('hm');
    await app.readEvents();
    expect(await browser.received()).toMatchObject([
      { title: '1 question from a buyer', link: `/inbox?workspace=${shop.workspaceId}` },
    ]);
  });
});
