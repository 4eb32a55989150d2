// @module-tag postgres
import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { photo } from '../support/pictures.ts';

const app = testApp();

describe('saving a post', () => {
  it.each([
    [{ platform: 'X', text: 'a'.repeat(281) }, 'Too long for X: it counts 281 characters and allows 280.'],
    [{ platform: 'Instagram', text: 'Honey' }, 'Instagram needs an image. Add one to this post.'],
    [{ platform: 'Facebook', text: ' ' }, 'A post needs some text or an image.'],
    [{ platform: 'X', text: '蜂.'.repeat(35_000) }, 'Too long for X'],
    [{ platform: 'X', text: 'Honey', scheduledTime: '2027-01-05T10:00[Foo/Bar]' }, 'is not a date and time'],
    [{ text: 'Honey' }, 'Say which platform the post is for.'],
    [{ platform: 'X', text: 'Honey', scheduledTime: '2027-02-31T09:00' }, 'is not a date and time'],
    [{ platform: 'X', text: 'Honey', scheduledTime: '2020-01-01T09:00Z' }, 'more than an hour in the past'],
    [{ platform: 'X', text: 'Honey', scheduledTime: '9999-01-01T09:00Z' }, 'more than 5 years away'],
    [
      { platform: 'X', text: 'Honey', media: 'https://example.com/a.jpg' },
      'id or URL of a file in your gallery',
    ],
    [{ platform: 'X', text: 'half \ud83c' }, 'half of an emoji'],
  ])('refuses bad input %#, names the cause and stores nothing', async (body, reason) => {
    const user = await app.newUser();
    const { status, body: answer } = await user.attempt('POST /api/save-post', { body });
    expect(status).toBe(400);
    expect(answer.message).toMatch(reason);
    expect(await user.posts()).toEqual([]);
  });

  it("reads a time without an offset in the workspace's zone", async () => {
    const post = await (
      await app.newUser()
    ).save({ platform: 'X', text: 'Honey', scheduledTime: '2027-01-05T14:55' });
    expect(post.scheduledTime).toBe('2027-01-05T11:55:00.000Z');
  });

  it('takes a time just past as now, and no time as the delay of the platform', async () => {
    const user = await app.newUser();
    const media = (await user.upload('a.jpg', await photo())).id;
    const timeOf = async (platform, scheduledTime?) =>
      (await user.save({ platform, text: 'Honey', media, scheduledTime })).scheduledTime;
    expect(await timeOf('X', app.in(-59 * MINUTE))).toBe(app.in(0));
    expect(await timeOf('Facebook')).toEqual(app.in(0));
    expect(await timeOf('Twitter')).toEqual(app.in(2 * HOUR));
    expect(await timeOf('Instagram')).toEqual(app.in(4 * HOUR));
  });

  it('makes one post of parallel saves with one key', async () => {
    const user = await app.newUser();
    const saves = await Promise.all(
      Array.from({ length: 5 }, () => user.save({ platform: 'X', text: 'Honey', idempotencyKey: 'once' })),
    );
    expect(new Set(saves.map(({ id }) => id)).size).toBe(1);
    expect(await user.posts()).toHaveLength(1);
  });

  it('keeps a draft when nothing is connected, and sends it only when asked', async () => {
    const user = await app.newUser();
    const text = uniqueText();
    const draft = await user.save({ platform: 'X', text, scheduledTime: app.in(0) });
    expect(draft.status).toBe('draft');
    expect((await user.attempt('POST /api/posts/:id/schedule', { params: draft, body: {} })).body.code).toBe(
      'not_connected',
    );

    await user.connect('X');
    await app.runDue();
    expect(await app.sandbox.copiesOf(text)).toEqual([]);
    await user.call('POST /api/posts/:id/schedule', { params: draft, body: {} });
    await app.runDue();
    expect(await app.sandbox.copiesOf(text)).toHaveLength(1);
  });

  it("takes no other user's account or file", async () => {
    const [user, stranger] = [await app.newUser(), await app.newUser()];
    await stranger.connect('X');
    const channelIds = (await stranger.channels()).map(({ id }) => id);
    const media = (await stranger.upload('a.jpg', await photo())).id;
    for (const theirs of [{ channelIds }, { media }]) {
      expect(
        (await user.attempt('POST /api/save-post', { body: { platform: 'X', text: 'Honey', ...theirs } }))
          .status,
      ).toBe(404);
    }
  });
});

async function ownerOn(...networks) {
  const user = await app.connectedUser(...networks);
  const channels = await user.channels();
  return {
    ...user,
    on: Object.fromEntries(channels.map(({ network, id }) => [network, id])),
    edit: (post, body) =>
      user.attempt('PUT /api/posts/:id', { params: post, body: { version: post.version, ...body } }),
    schedule: async (post, scheduledTime?) =>
      (await user.call('POST /api/posts/:id/schedule', { params: post, body: { scheduledTime } })).post,
  };
}
const networksWith = async (text) =>
  (await app.sandbox.copiesOf(text)).map(({ network }) => network).toSorted();

describe('changing a post', () => {
  it('sends each account its variant, and so does a duplicate once it is scheduled', async () => {
    const user = await ownerOn('x', 'facebook');
    const [text, short] = [uniqueText(), uniqueText()];
    const media = [(await user.upload('a.jpg', await photo())).id];
    const post = await user.save({
      channelIds: Object.values(user.on),
      text,
      variants: [{ channelId: user.on.facebook, text: short, media }],
      scheduledTime: app.in(0),
    });
    const { post: copy } = await user.call('POST /api/posts/:id/duplicate', { params: post });
    await app.runFor(2 * HOUR);
    expect(await app.sandbox.copiesOf(text)).toMatchObject([{ network: 'x', media: [] }]);
    await user.schedule(copy);
    await app.runDue();
    expect(await app.sandbox.copiesOf(short)).toMatchObject([{ media: [{}] }, { media: [{}] }]);
  });

  it('keeps a post that lacks something as a draft that says what', async () => {
    const { message, post } = await (
      await app.newUser()
    ).call('POST /api/save-post', { body: { platform: 'TikTok', text: 'Honey', id: 7 } });
    expect(message).toMatch(/^Kept as a draft\..*needs a video/);
    expect(post.deliveries[0].problem).toMatch('needs a video');
  });

  it('mends and retries only the account that refused', async () => {
    const user = await ownerOn('x', 'facebook', 'instagram');
    const [text, mended] = [uniqueText(), uniqueText()];
    const media = (await user.upload('a.jpg', await photo())).id;
    await app.sandbox.fault('instagram', 'refuse');
    const post = await user.save({
      channelIds: Object.values(user.on),
      text,
      media,
      scheduledTime: app.in(0),
    });
    await app.runFor(HOUR);
    expect((await user.post(post.id)).deliveries).toMatchObject([
      { state: 'published' },
      { state: 'failed', problem: expect.any(String) },
      { state: 'published' },
    ]);
    expect((await user.edit(post, { text: mended, media, channelIds: [user.on.x] })).status).toBe(409);
    expect((await user.edit(post, { text: mended, media })).body.post.postText).toBe(text);
    await user.call('POST /api/posts/:id/retry', { params: post });
    await app.runFor(HOUR);
    expect(await networksWith(text)).toEqual(['facebook', 'x']);
    expect(await networksWith(mended)).toEqual(['instagram']);
  });

  it('has one winner when edits race each other, or the worker', async () => {
    const user = await ownerOn('facebook');
    const post = await user.save({ platform: 'facebook', text: 'First' });
    const texts = [uniqueText(), uniqueText(), uniqueText()];
    const edits = await Promise.all(texts.slice(0, 2).map((text) => user.edit(post, { text })));
    expect(new Set(edits.map(({ body }) => body.code ?? 'saved'))).toEqual(
      new Set(['edited_elsewhere', 'saved']),
    );

    const edited = await user.post(post.id);
    const [last] = await Promise.all([user.edit(edited, { text: texts[2] }), app.runDue()]);
    await app.runDue();
    const winner = last.status === 200 ? texts[2] : edited.postText;
    for (const text of texts) expect(await networksWith(text)).toEqual(text === winner ? ['facebook'] : []);
    expect((await user.edit(await user.post(post.id), { text: 'Too late' })).body.code).toBe('already_sent');
  });

  it.each([
    ['move', { scheduledTime: '2027-01-09T09:00' }],
    ['schedule', { scheduledTime: '2027-01-09T09:00' }],
    ['cancel', undefined],
  ])('refuses an edit that began before a %s', async (change, body) => {
    const user = await ownerOn('facebook');
    const post = await user.save({ platform: 'facebook', text: 'Honey', scheduledTime: app.in(HOUR) });
    await user.call(`POST /api/posts/:id/${change}`, { params: post, body });
    const changed = await user.post(post.id);
    const edit = await user.edit(post, { text: 'Comb', scheduledTime: post.scheduledTime });
    expect(edit.body.code).toBe('edited_elsewhere');
    expect(await user.post(post.id)).toEqual(changed);
  });

  it('never sends a post without a file that it has lost', async () => {
    const user = await ownerOn('facebook');
    const text = uniqueText();
    const post = await user.save({
      platform: 'facebook',
      text,
      media: (await user.upload('a.jpg', await photo())).id,
    });
    await app.services.db.execute(sql`delete from media where id = ${post.media[0].id}`);
    await app.runDue();
    expect((await user.attempt('POST /api/posts/:id/retry', { params: post })).body.code).toBe(
      'media_deleted',
    );
    expect(await networksWith(text)).toEqual([]);
  });

  it('pauses new and rescheduled posts, and resuming lifts that hold alone', async () => {
    const user = await ownerOn('facebook');
    const save = (wait) =>
      user.save({ platform: 'facebook', text: uniqueText(), scheduledTime: app.in(wait) });
    const [stale, unapproved] = [await save(0), await save(0)];
    await user.call('POST /api/posts/:id/ask-approval', { params: unapproved });
    await user.call('PUT /api/posts/pause', { body: { paused: true } });
    const fresh = await save(7 * HOUR);
    await user.call('POST /api/posts/:id/cancel', { params: unapproved });
    expect((await user.schedule(unapproved, app.in(7 * HOUR))).deliveries[0].holds).toEqual([
      'approval',
      'paused',
    ]);
    await app.runFor(8 * HOUR);
    expect(await networksWith(fresh.postText)).toEqual([]);

    await user.call('PUT /api/posts/pause', { body: { paused: false } });
    await app.runDue();
    const now = await Promise.all(
      [stale, unapproved, fresh].map(async ({ id }) => (await user.post(id)).deliveries[0]),
    );
    expect(now).toMatchObject([{ holds: ['late'] }, { holds: ['approval'] }, { state: 'published' }]);
    await app.readEvents();
    expect(await user.call('GET /api/notices')).toMatchObject([{ title: 'Late posts are waiting for you' }]);
  });

  it("filters, and changes in bulk what it may and nobody else's", async () => {
    const [user, stranger] = [await ownerOn('facebook'), await app.newUser()];
    const sent = await user.save({ platform: 'facebook', text: uniqueText() });
    await app.runDue();
    const draft = await user.save({ platform: 'x', text: '100% Honey' });
    const theirs = await stranger.save({ platform: 'x', text: '100% Honey' });
    const found = async (query) =>
      (await user.call('GET /api/posts/scheduled', { query })).map(({ id }) => id);
    expect(await found({ search: '% hon' })).toEqual([draft.id]);
    expect(await found({ show: 'posted' })).toEqual([sent.id]);
    expect(await found({ show: 'drafts', network: 'facebook' })).toEqual([]);
    expect(
      await user.call('POST /api/posts/bulk', {
        body: { action: 'cancel', ids: [sent.id, draft.id, theirs.id] },
      }),
    ).toMatchObject({
      changed: [draft.id],
      refused: [{ id: sent.id }, { id: theirs.id, message: 'That post was not found.' }],
    });
  });
});
