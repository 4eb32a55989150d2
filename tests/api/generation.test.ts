import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { HOUR } from '../../src/domain/time/durations.ts';
import { testApp } from '../support/app.ts';
import { fakeModel } from '../support/fake-model.ts';
import { photo } from '../support/pictures.ts';

const HONEY = 'Pure Baringo honey, KES 850 for 500g, free delivery in Nairobi this week';
const ask = (user, details = {}) =>
  user.attempt('POST /api/generate-posts', {
    body: { instruction: HONEY, platforms: ['Twitter'], ...details },
  });
const generate = async (user, details?) => (await ask(user, details)).body;

describe('with no model', () => {
  const app = testApp();

  it('writes a fitting post for each platform, labelled as templates, that can be saved as it is', async () => {
    const user = await app.newUser();
    const { posts, writer } = await generate(user, { platforms: ['Twitter', 'Facebook', 'Instagram', 'X'] });
    expect(writer).toEqual({ kind: 'templates' });
    expect(posts.map(({ platform, scheduledTime }) => [platform, scheduledTime])).toEqual([
      ['Twitter', app.in(2 * HOUR)],
      ['Facebook', app.in(0)],
      ['Instagram', app.in(4 * HOUR)],
    ]);
    expect((await user.call('GET /api/usage')).usage.aiPosts.used).toBe(1);
    for (const post of posts) {
      expect(post.text).toMatch(/Baringo honey[^]*KES 850 for 500g[^]*Free delivery in Nairobi this week/);
      expect((await user.save(post)).media).toHaveLength(1);
    }
  });

  it('makes a poster that stays out of the gallery, unless a photo there fits', async () => {
    const user = await app.newUser();
    await user.upload('IMG_0042.jpg', await photo());
    const [withPoster] = (await generate(user, { platforms: ['Instagram'] })).posts;
    expect(await sharp(await (await user.request(withPoster.media)).arrayBuffer()).metadata()).toMatchObject({
      width: 1080,
      height: 1350,
    });
    expect(withPoster.attachments[0].altText).toContain('KES 850');
    expect(await user.call('GET /api/media')).toHaveLength(1);

    const jars = await user.upload('honey-jars.jpg', await photo());
    expect((await generate(user)).posts[0].media).toBe(jars.url);
  });

  it('continues a run with new texts in the slots that follow', async () => {
    const user = await app.newUser();
    const plan = { mediaOption: 'manual', postsPerDay: 2, startTime: '2027-01-05T10:00', count: 2 };
    const first = await generate(user, plan);
    const posts = [...first.posts, ...(await generate(user, { ...plan, runId: first.runId })).posts];
    expect(new Set(posts.map(({ text }) => text)).size).toBe(4);
    expect(posts.map(({ scheduledTime }) => scheduledTime.slice(8, 16))).toEqual([
      '05T07:00',
      '05T16:00',
      '06T05:00',
      '06T16:00',
    ]);
  });

  it('does not repeat a text that was written for one account only', async () => {
    const user = await app.newUser();
    await user.connect('Facebook');
    const request = { platforms: ['Facebook'], mediaOption: 'manual' };
    const [{ text }] = (await generate(user, request)).posts;
    const [{ id: channelId }] = (await user.call('GET /api/platforms')).channels;
    await user.save({
      text: 'Something else altogether',
      channelIds: [channelId],
      scheduledTime: app.in(HOUR),
      variants: [{ channelId, text }],
    });
    expect((await generate(user, request)).posts[0].text).not.toBe(text);
  });

  it('says when it runs out, and repeats only if asked and never on X', async () => {
    const user = await app.newUser();
    const plan = { platforms: ['X', 'Facebook'], mediaOption: 'manual', count: 10 };
    let answer = await generate(user, plan);
    while (answer.posts.length > 0) answer = await generate(user, { ...plan, runId: answer.runId });
    expect(answer.shortfalls).toHaveLength(2);

    const filled = await generate(user, { ...plan, runId: answer.runId, allowRepeats: true });
    expect(filled.posts.map(({ network, repeat }) => `${network} ${repeat}`)).toEqual(
      Array(5).fill('facebook true'),
    );
    expect(filled.shortfalls).toMatchObject([{ network: 'x' }]);
  });

  it.each([
    [{ instruction: '' }, 'Say what the posts should be about'],
    [{ platforms: [] }, 'Choose at least one platform.'],
    [{ count: 11 }, 'from 1 to 10'],
    [{ postsPerDay: 0 }, 'Posts per day must be'],
    [{ tone: 'angry' }, 'tone must be one of: casual, formal, funny.'],
  ])('refuses %j', async (details, reason) => {
    expect(await ask(await app.newUser(), details)).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining(reason) },
    });
  });
});

describe('with a model', () => {
  const model = fakeModel();
  const app = testApp(() => ({
    AI_BASE_URL: model.url,
    AI_MODEL: 'small',
    AI_API_KEY: 'key-that-must-not-leak',
  }));
  const plain = { mediaOption: 'manual', cta: 'Order today' };

  it("strips the model's wrapping", async () => {
    model.answers = ['Sure, here it is:\n```json\n{"text": "Honey at KES 850. Order today!"}\n```'];
    const { posts, writer } = await generate(await app.newUser(), plain);
    expect(posts[0].text).toMatch(/^Honey at KES 850\. Order today!/);
    expect(writer).toEqual({ kind: 'ai', model: 'small' });
  });

  it('asks again, with the reason, after a cut-off or overlong answer', async () => {
    model.answers = ['{"topics": []}', '{"text": "Honey at KES', 'honey '.repeat(60), 'Honey at KES 850.'];
    expect((await generate(await app.newUser(), plain)).posts[0].text).toMatch(
      /^Honey at KES 850\.\n[^]*Order today/,
    );
    expect(JSON.stringify(model.requests[3])).toContain('Too long for X');
  });

  it('shows an error when no answer is usable', async () => {
    model.answers = [{ content: 'Honey at', finish: 'length' }];
    expect(await ask(await app.newUser(), plain)).toMatchObject({
      status: 503,
      body: { message: expect.stringContaining('no usable post in 3 tries') },
    });
  });

  it('names a refused key without repeating it, and swaps to templates only when asked', async () => {
    model.answers = [{ status: 401, error: { message: 'Incorrect API key: key-that-must-not-leak' } }];
    const user = await app.newUser();
    const { status, body } = await ask(user, plain);
    expect(status).toBe(503);
    expect(body.message).toMatch("refused this site's key");
    expect(body.message + app.logs.join()).not.toContain('must-not-leak');
    expect((await generate(user, { ...plain, useTemplates: true })).writer).toEqual({ kind: 'templates' });
  });
});
