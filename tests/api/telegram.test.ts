import { beforeAll, describe, expect, it, vi } from 'vitest';
import { checkPost } from '../../src/domain/networks/check-post.ts';
import { DAY, HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { newShop, repliesWith, runReplies } from '../support/inbox.ts';
import { anyVideo, photo } from '../support/pictures.ts';

const app = testApp();
const control = (name: string, body?: object) => app.sandbox.send(name, body);

beforeAll(async () => {
  await control('quotas', { lifted: true });
  await control('visitors', { enabled: false });
});

async function newOwner(account = 'new') {
  const user = await app.newUser();
  await user.connect('Telegram', account);
  const [{ handle }] = await user.channels();
  async function publish({ text = uniqueText(), ...details } = {}) {
    const { id } = await user.save({
      platform: 'Telegram',
      text,
      scheduledTime: app.in(0),
      ...details,
    });
    await app.runFor(HOUR);
    const post = await user.post(id);
    return { ...post.deliveries[0], version: post.version, live: await app.sandbox.copiesOf(text) };
  }
  const photos = async () => [
    (await user.upload('a.jpg', await photo())).id,
    (await user.upload('b.jpg', await photo())).id,
  ];
  return {
    ...user,
    publish,
    photos,
    change: (body) => control('telegram/chat', { account: handle, ...body }),
  };
}

it('allows 4,096 characters alone, and 1,024 under a picture', () => {
  const media: any = [{ kind: 'image', mimeType: 'image/jpeg', width: 9, height: 9, durationMs: null }];
  expect(checkPost('telegram', { text: 'a'.repeat(4096), media: [] })).toEqual([]);
  expect(checkPost('telegram', { text: `${'a'.repeat(1022)}🍯`, media })).toEqual([]);
  expect(checkPost('telegram', { text: `${'a'.repeat(1023)}🍯`, media })).toEqual([
    'Too long for Telegram: it counts 1025 characters and allows 1024 under a picture or video.',
  ]);
});

it('sends markup as the characters that were typed, and a thread as a chain', async () => {
  const owner = await newOwner();
  const [text, second] = ['<b>2*3</b> _x_ [a](b) & \\n `1`', uniqueText()];
  const { live, state } = await owner.publish({ text, options: { thread: [second] } });
  expect(state).toBe('published');
  expect(await app.sandbox.copiesOf(second)).toMatchObject([{ replyTo: live[0].id }]);
});

it("edits an album's caption, and deletes all of it within 48 hours only", async () => {
  const owner = await newOwner();
  const sent = await owner.publish({ media: await owner.photos() });
  const text = uniqueText('Edited');
  await owner.call('PUT /api/deliveries/:id/published', {
    params: sent,
    body: { text, version: sent.version },
  });
  expect(await app.sandbox.copiesOf(text)).toHaveLength(1);
  await owner.call('DELETE /api/deliveries/:id/published', { params: sent });
  expect(await app.sandbox.copiesOf(text)).toEqual([]);

  const old = await owner.publish();
  app.advance(2 * DAY);
  const refused = await owner.attempt('DELETE /api/deliveries/:id/published', { params: old });
  expect(refused.body.message).toContain('48 hours');
});

it('follows a group to its new id, and takes a queued video as sent', async () => {
  const owner = await newOwner();
  await owner.change({ migrate: true });
  const moved = await owner.publish();
  expect(moved).toMatchObject({ state: 'published', live: [{}] });
  await owner.change({ queueVideo: true });
  const media = [(await owner.upload('a.mp4', await anyVideo())).id];
  expect(await owner.publish({ media })).toMatchObject({ state: 'published', remoteId: null, live: [{}] });
});

it.each([{ canPost: false }, { kicked: true }])('holds a post for a reconnect after %o', async (change) => {
  const owner = await newOwner();
  await owner.change(change);
  expect(await owner.publish()).toMatchObject({ state: 'scheduled', holds: ['reconnect'], live: [] });
});

describe('without a discussion group', () => {
  it('leaves a lost answer to a person, and never sends it again', async () => {
    const owner = await newOwner('sample_salon_news');
    await app.sandbox.fault('telegram', 'accept-then-drop');
    expect(await owner.publish()).toMatchObject({ state: 'unconfirmed', live: [{}] });
  });

  it('says why a first comment is missing', async () => {
    const owner = await newOwner('sample_salon_news');
    expect(await owner.publish({ options: { firstComment: 'Karibu' } })).toMatchObject({
      state: 'published',
      warning: expect.stringContaining('no discussion group'),
    });
  });
});

it('reports reactions and members, and never a zero for what Telegram does not say', async () => {
  const shop = await newShop(app, 'Telegram');
  app.advance(HOUR);
  const { client } = app.services.networks.telegram;
  const { code } = Object.fromEntries(new URL(await shop.consent('Telegram', shop.account)).searchParams);
  const [account] = await client.auth.connect({ answer: { code } });
  const [{ remoteId }] = (await shop.post(shop.ourPost.id)).deliveries;
  const figures = (await client.metrics.readPosts(account, [remoteId], app.now())).get(remoteId);
  expect(figures).toEqual({ likes: expect.any(Number), comments: null, shares: null, views: null });
  expect(figures.likes).toBeGreaterThan(0);
  expect(await client.metrics.readFollowers(account, app.now())).toBeGreaterThan(0);
});

describe('the inbox', () => {
  it('shows a comment under our post, follows its edit and its thread, and sends an answer', async () => {
    const shop = await newShop(app, 'Telegram');
    const asked = await shop.comment('Bei <gani>? 🍯');
    expect(asked).toMatchObject({ kind: 'comment', state: 'open', post: { id: shop.ourPost.id } });
    expect((await shop.happen('edit', { id: asked.remoteId, text: 'Bei ya jumla?' })).id).toBe(asked.id);
    expect(await shop.comment('Na mimi?', { parentId: asked.remoteId })).toMatchObject({
      post: { id: shop.ourPost.id },
    });

    const text = uniqueText('KES 500');
    await shop.reply(asked, { text, idempotencyKey: text });
    await shop.refresh();
    expect(await repliesWith(app, text)).toMatchObject([{ answers: asked.remoteId }]);
    expect((await shop.item(asked)).state).toBe('answered');
  });

  it('follows a group that becomes a supergroup, whose older posts can still be changed', async () => {
    const owner = await newOwner('sample_market_news');
    async function comment({ live }, text: string) {
      await control('comment', { postId: live[0].id, text });
      app.advance(MINUTE);
      await owner.call('POST /api/inbox/refresh');
      return (await owner.call('GET /api/inbox')).items.find((item) => item.text === text);
    }
    const old = await owner.publish();
    const asked = await comment(old, 'Bei?');
    await owner.change({ migrate: true });
    const moved = await owner.publish();
    expect(await comment(moved, 'Iko?')).toMatchObject({ state: 'open' });

    // The comment's number means another message in the supergroup.
    const answer = uniqueText('KES 500');
    await owner.call('POST /api/inbox/:id/reply', {
      params: asked,
      body: { text: answer, idempotencyKey: answer },
    });
    expect(await app.sandbox.copiesOf(answer)).toMatchObject([{ replyTo: null }]);

    for (const sent of [old, moved]) {
      const text = uniqueText('Edited');
      await owner.call('PUT /api/deliveries/:id/published', {
        params: sent,
        body: { text, version: sent.version },
      });
      expect(await app.sandbox.copiesOf(text)).toHaveLength(1);
      await owner.call('DELETE /api/deliveries/:id/published', { params: sent });
      expect(await app.sandbox.copiesOf(text)).toEqual([]);
    }
  });

  it('never repeats an answer that it cannot look for', async () => {
    const shop = await newShop(app, 'Telegram');
    const [asked, text] = [await shop.comment('Bei?'), uniqueText('KES 500')];
    await app.sandbox.fault('telegram', 'accept-then-drop');
    await shop.reply(asked, { text, idempotencyKey: text });
    await runReplies(app, HOUR);
    expect(await repliesWith(app, text)).toHaveLength(1);
    expect((await shop.item(asked)).replies).toMatchObject([{ state: 'unconfirmed' }]);
  });

  it('loses nothing of a flood for a second workspace that shares the bot', async () => {
    const shop = await newShop(app, 'Telegram');
    const other = await newOwner(shop.account);
    await Promise.all(
      Array.from({ length: 105 }, (_, at) => control('comment', { postId: shop.postId, text: `Bei ${at}?` })),
    );
    for (const user of [shop, shop, other]) {
      app.advance(MINUTE);
      await user.call('POST /api/inbox/refresh');
    }
    for (const user of [shop, other]) expect((await user.call('GET /api/inbox')).open).toBe(105);
  });
});

it('finds a lost post whose copy has left the feed by the time that it can look', async () => {
  const shop = await newShop(app, 'Telegram');
  const [text, realFetch] = [uniqueText(), fetch];
  await app.sandbox.fault('telegram', 'accept-then-drop');
  const outage = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation((url: any, init) =>
      String(url).endsWith('/getUpdates') ? Promise.reject(new Error('Down')) : realFetch(url, init),
    );
  const { id } = await shop.save({ platform: 'Telegram', text, scheduledTime: app.in(0) });
  await app.runDue();
  outage.mockRestore();
  expect((await shop.post(id)).deliveries[0].state).toBe('sending');

  await Promise.all(
    Array.from({ length: 45 }, (_, at) => control('comment', { postId: shop.postId, text: `Bei ${at}?` })),
  );
  for (let reading = 0; reading < 2; reading += 1) {
    app.advance(MINUTE);
    await shop.call('POST /api/inbox/refresh');
  }
  await app.runFor(HOUR);
  expect((await shop.post(id)).deliveries[0].state).toBe('published');
  expect(await app.sandbox.copiesOf(text)).toHaveLength(1);
});
