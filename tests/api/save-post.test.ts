import { describe, expect, it } from 'vitest';
import { HOUR, MINUTE } from '../../src/domain/time.ts';
import { uniqueText, testApp } from '../support/app.ts';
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
    expect([status, answer.message]).toEqual([400, expect.stringContaining(reason)]);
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
    expect([await timeOf('Facebook'), await timeOf('Twitter'), await timeOf('Instagram')]).toEqual([
      app.in(0),
      app.in(2 * HOUR),
      app.in(4 * HOUR),
    ]);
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
    const channelIds = (await stranger.call('GET /api/platforms')).channels.map(({ id }) => id);
    const media = (await stranger.upload('a.jpg', await photo())).id;
    for (const theirs of [{ channelIds }, { media }]) {
      expect(
        (await user.attempt('POST /api/save-post', { body: { platform: 'X', text: 'Honey', ...theirs } }))
          .status,
      ).toBe(404);
    }
  });
});
