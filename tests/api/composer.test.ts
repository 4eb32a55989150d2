import { beforeAll, describe, expect, it } from 'vitest';
import { DAY, HOUR } from '../../src/domain/time/durations.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { fakeModel } from '../support/fake-model.ts';

const model = fakeModel();
const app = testApp(() => ({ AI_BASE_URL: model.url, AI_MODEL: 'scripted' }));
let user;
beforeAll(async () => {
  user = await app.connectedUser('X', 'Facebook');
});

describe('a draft', () => {
  it('is kept whatever the network would say, and checked again before it is scheduled', async () => {
    const draft = await user.save({ platform: 'X', text: 'a'.repeat(281), draft: true });
    expect(draft.deliveries).toMatchObject([{ state: 'draft', problem: expect.stringContaining('281') }]);
    const scheduling = await user.attempt('POST /api/posts/:id/schedule', { params: draft, body: {} });
    expect(scheduling).toMatchObject({ status: 400, body: { code: 'refused_by_network' } });
  });

  it('never goes out, even if it was scheduled before', async () => {
    const text = uniqueText();
    const when = { platform: 'Facebook', text, scheduledTime: app.in(HOUR) };
    await user.save({ ...when, draft: true });
    const post = await user.save(when);
    const edit = await user.call('PUT /api/posts/:id', {
      params: post,
      body: { ...when, version: 1, draft: true },
    });
    expect(edit.message).toBe('Draft saved.');
    await app.runFor(2 * HOUR);
    expect(await app.sandbox.copiesOf(text)).toEqual([]);
  });
});

it('reads "now" from the server\'s clock, and says when a key is repeated', async () => {
  const body = { platform: 'X', text: uniqueText(), scheduledTime: 'now', idempotencyKey: 'once' };
  const first = await user.call('POST /api/save-post', { body });
  const second = await user.call('POST /api/save-post', { body: { ...body, text: 'Changed' } });
  expect(first).toMatchObject({ repeated: false, post: { scheduledTime: app.in(0) } });
  expect(second).toMatchObject({ repeated: true, post: first.post });
  expect(await user.call('GET /api/posts/:id', { params: first.post })).toEqual(first.post);
});

it("finds a near-duplicate only among the workspace's live or waiting posts on that network", async () => {
  const text = 'Beeswax candles are back at https://example.com';
  const tagged = `${text}?utm_source=x&utm_medium=social&utm_campaign=long-rains-sale`;
  const post = await user.save({ platform: 'X', text: tagged, scheduledTime: app.in(DAY) });
  await user.save({ platform: 'X', text: '#candles', scheduledTime: app.in(DAY) });
  const ask = (asker, network, typed, except?) =>
    asker.call('POST /api/posts/similar', { body: { texts: [{ network, text: typed }], except } });

  expect(await ask(user, 'x', `${text.toUpperCase()} #wax`)).toMatchObject([{ id: post.id, text }]);
  expect(await ask(user, 'x', 'Beeswax soap is new this week')).toEqual([]);
  expect(await ask(user, 'x', '#soap')).toEqual([]);
  expect(await ask(user, 'facebook', text)).toEqual([]);
  expect(await ask(user, 'x', text, post.id)).toEqual([]);
  expect(await ask(await app.newUser(), 'x', text)).toEqual([]);
  await user.call('POST /api/posts/:id/cancel', { params: post });
  expect(await ask(user, 'x', text)).toEqual([]);
});

it('saves, replaces and deletes hashtag sets, within their limits', async () => {
  const save = (name: string, hashtags: string) =>
    user.attempt('POST /api/hashtag-sets', { body: { name, hashtags } });
  const { body: set } = await save('Daily', '#honey');
  await save('DAILY', 'raw honey, #Nairobi #nairobi');
  expect(await user.call('GET /api/hashtag-sets')).toEqual([
    { id: set.id, name: 'DAILY', hashtags: ['#RawHoney', '#Nairobi'] },
  ]);
  expect((await save('None', '!!! 2027')).body.code).toBe('no_hashtags');
  const many = Array.from({ length: 31 }, (_, index) => `#tag${index}`).join(' ');
  expect((await save('Many', many)).body.message).toBe('A set can hold 30 hashtags; this has 31.');

  const answers = await Promise.all(Array.from({ length: 50 }, (_, index) => save(`Set ${index}`, '#honey')));
  expect(answers.filter(({ status }) => status !== 200)).toMatchObject([{ status: 409 }]);
  const stranger = await app.newUser();
  expect((await stranger.attempt('DELETE /api/hashtag-sets/:id', { params: set })).status).toBe(404);
  await user.call('DELETE /api/hashtag-sets/:id', { params: set });
  expect(await user.call('GET /api/hashtag-sets')).toHaveLength(49);
});

describe('a rewrite', () => {
  const body = {
    text: 'hey, raw honey is KES 800 a jar',
    network: 'x',
    change: { kind: 'tone', tone: 'formal' },
  };

  it('is asked for again when it drops the price', async () => {
    const good = 'Our raw honey is available at KES 800 a jar.';
    model.answers = ['Our raw honey is now available.', good];
    expect(await user.call('POST /api/rewrite', { body })).toMatchObject({
      text: good,
      flags: [],
      writer: { kind: 'ai' },
    });
    expect(model.requests).toHaveLength(2);
  });

  it('never offers a figure that the model made up', async () => {
    model.answers = ['Our raw honey is KES 800 a jar, with 20% off.'];
    const { status, body: refusal } = await user.attempt('POST /api/rewrite', { body });
    expect(status).toBe(422);
    expect(refusal.message).toMatch('It made up: 20%');
  });

  it('names the cause when the model gives nothing usable', async () => {
    model.answers = [''];
    const { status, body: refusal } = await user.attempt('POST /api/rewrite', { body });
    expect(status).toBe(422);
    expect(refusal.message).toMatch('no usable post');
  });
});
