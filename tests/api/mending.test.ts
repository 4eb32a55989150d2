import { describe, expect, it, onTestFinished } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { detachDeliveries } from '../../src/server/features/posts/deliveries/detach.ts';
import { testApp, uniqueText } from '../support/app.ts';

const app = testApp();
const copies = (...texts: string[]) =>
  Promise.all(texts.map(async (text) => (await app.sandbox.copiesOf(text)).length));
const idsOf = async (user) => (await user.channels()).map(({ id }) => id);

it('leaves a cancelled post out of a bulk "post now"', async () => {
  const user = await app.connectedUser('Facebook');
  const save = (more = {}) =>
    user.save({ platform: 'Facebook', text: uniqueText(), scheduledTime: app.in(DAY), ...more });
  const [waiting, cancelled, draft] = [await save(), await save(), await save({ draft: true })];
  await user.call('POST /api/posts/:id/cancel', { params: cancelled });
  const body = { action: 'schedule', ids: [waiting.id, cancelled.id, draft.id] };
  expect(await user.call('POST /api/posts/bulk', { body })).toMatchObject({
    message: '2 posts being posted now.',
    refused: [{ id: cancelled.id, message: expect.stringContaining('cancelled post is left') }],
  });
  await app.runDue();
  expect(await copies(waiting.postText, cancelled.postText, draft.postText)).toEqual([1, 0, 1]);
});

it('shows what is left of a post with its own words and day, wherever it is listed', async () => {
  const user = await app.connectedUser('Facebook', 'X');
  const [text, mended] = [uniqueText(), uniqueText('Mended')];
  await app.sandbox.fault('facebook', 'refuse');
  const saved = await user.call('POST /api/save-post', {
    body: { channelIds: await idsOf(user), text, scheduledTime: 'now' },
  });
  expect(saved.message).toBe('Posting it now.');
  await app.runFor(MINUTE);
  const params = saved.post;
  await user.call('PUT /api/posts/:id', {
    params,
    body: { version: 1, text: mended, scheduledTime: '2027-01-07T10:00' },
  });
  await user.call('POST /api/posts/:id/move', { params, body: { scheduledTime: '2027-01-08T10:00' } });

  const out = { scheduledTime: saved.post.scheduledTime, status: 'published', networks: ['x'] };
  const left = { scheduledTime: '2027-01-08T07:00:00.000Z', status: 'scheduled', networks: ['facebook'] };
  const get = (path: string, query = {}) => user.call(`GET /api/${path}`, { query });
  expect((await get('calendar', { from: '2027-01-04', days: 7 })).posts).toMatchObject([
    { ...out, text },
    { ...left, text: mended },
  ]);
  expect(await get('dashboard/day', { date: '2027-01-04' })).toMatchObject([{ ...out, description: text }]);
  expect(await get('dashboard/day', { date: '2027-01-08' })).toMatchObject([
    { ...left, description: mended },
  ]);
  expect(await get('dashboard/upcoming-posts')).toMatchObject([{ ...left, description: mended }]);
  expect(await get('dashboard/posts-summary')).toMatchObject({
    todayPosts: 1,
    upcomingPosts: 1,
    postsThisWeek: 1,
  });
  expect(await get('dashboard/month', { month: '2027-01' })).toEqual([
    { date: '2027-01-04', posts: 1 },
    { date: '2027-01-08', posts: 1 },
  ]);
});

describe('drafts that lost their accounts', () => {
  async function orphaned(...platforms: string[]) {
    const user = await app.connectedUser(...platforms);
    const channelIds = await idsOf(user);
    const post = await user.save({ channelIds, text: 'Honey', draft: true });
    for (const id of channelIds) await detachDeliveries(app.services, id, id);
    const edit = async (body: object) => {
      const { version } = await user.post(post.id);
      return (
        await user.call('PUT /api/posts/:id', { params: post, body: { version, draft: true, ...body } })
      ).post.deliveries;
    };
    return { user, post, channelIds, edit };
  }

  it('all stay through an edit, and each can have its own words', async () => {
    const { post, channelIds, edit } = await orphaned('Facebook', 'X');
    const [facebook, x] = post.deliveries.map(({ id, network }) => ({ id, network, channelId: null }));
    expect(await edit({ text: 'Comb' })).toMatchObject([facebook, x]);
    const variants = [{ network: 'x', text: 'Short' }];
    expect(await edit({ text: 'Comb', variants })).toMatchObject([{ text: null }, { ...x, text: 'Short' }]);
    expect(await edit({ text: 'Comb', variants, channelIds: [channelIds[0]] })).toMatchObject([
      { channelId: channelIds[0] },
      { ...x, text: 'Short' },
    ]);
  });

  it('never share one account when they are scheduled', async () => {
    const { user, post, channelIds, edit } = await orphaned('Facebook');
    await edit({ text: 'Comb', channelIds, variants: [{ network: 'facebook' }] });
    const { status, body } = await user.attempt('POST /api/posts/:id/schedule', { params: post, body: {} });
    expect(status).toBe(409);
    expect(body.message).toMatch('more Facebook accounts');
  });
});

describe('words that X refuses after a post is live', () => {
  /** A post whose options repeat a text that the account has just posted. */
  async function refused(optionsWith: (repeat: string) => object) {
    const user = await app.connectedUser('X');
    const [repeat, text] = [uniqueText('Order on WhatsApp'), uniqueText()];
    await user.save({ platform: 'X', text: repeat, scheduledTime: 'now' });
    await app.runFor(MINUTE);
    const { id } = await user.save({
      platform: 'X',
      text,
      options: optionsWith(repeat),
      scheduledTime: 'now',
    });
    await app.runFor(HOUR);
    const delivery = async () => (await user.post(id)).deliveries[0];
    const mend = async (what: string, body: object) =>
      user.attempt(`POST /api/deliveries/:id/${what}`, {
        params: await delivery(),
        body: { version: (await user.post(id)).version, ...body },
      });
    return { user, text, repeat, delivery, mend };
  }

  /** Makes a call while X has yet to answer the next comment. */
  function duringNextComment(call: () => Promise<unknown>) {
    const { client } = app.services.networks.x;
    const { comment } = client.publisher;
    const meanwhile: { answer?: any } = {};
    const restore = () => void Object.assign(client.publisher, { comment });
    onTestFinished(restore);
    client.publisher.comment = async (...given) => {
      restore();
      meanwhile.answer = await call();
      return client.publisher.comment(...given);
    };
    return meanwhile;
  }

  it('can be changed and sent from the part at which the thread stopped', async () => {
    const [second, mended, last] = [uniqueText(), uniqueText(), uniqueText()];
    const { text, delivery, mend } = await refused((repeat) => ({ thread: [second, repeat, last] }));
    expect(await delivery()).toMatchObject({ state: 'failed', partsPublished: 2, mendable: 'thread' });
    expect((await mend('thread', { thread: ['Another second', mended] })).body.code).toBe('already_sent');
    expect((await mend('thread', { thread: [second, 'a'.repeat(281)] })).body.message).toContain('Part 3');

    expect((await mend('thread', { thread: [second, mended, last] })).body.message).toBe('Sending the rest.');
    await app.runDue();
    expect(await copies(text, second, mended, last)).toEqual([1, 1, 1, 1]);
    expect(await delivery()).toMatchObject({ state: 'published', mendable: null });
    expect((await mend('thread', { thread: [second, mended, last, 'More'] })).status).toBe(409);
  });

  it('can be left out, which ends the thread', async () => {
    const { text, delivery, mend } = await refused((repeat) => ({ thread: [repeat] }));
    await mend('thread', { thread: [] });
    await app.runDue();
    expect(await delivery()).toMatchObject({ state: 'published', partCount: 1 });
    expect(await copies(text)).toMatchObject([1]);
  });

  it('can be sent as another first comment, once', async () => {
    const { repeat, delivery, mend } = await refused((firstComment) => ({ firstComment }));
    expect(await delivery()).toMatchObject({
      mendable: 'comment',
      warning: expect.stringContaining('was refused'),
    });
    expect((await mend('comment', { text: repeat })).body.message).toContain('Change the wording');
    const presses = await Promise.all(
      [1, 2].map(() => mend('comment', { text: 'Call us to order', version: 2 })),
    );
    expect(presses.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
    expect(await delivery()).toMatchObject({
      mendable: null,
      warning: null,
      options: { firstComment: 'Call us to order' },
    });
  });

  it('are not sent again while the comment is on its way', async () => {
    const { delivery, mend } = await refused((firstComment) => ({ firstComment }));
    const text = uniqueText();
    const meanwhile = duringNextComment(() => mend('comment', { text: uniqueText() }));
    expect((await mend('comment', { text })).status).toBe(200);
    expect(meanwhile.answer.body.code).toBe('being_sent');
    expect(await delivery()).toMatchObject({ warning: null, options: { firstComment: text } });
  });

  it('are not sent by hand while the worker is sending the comment', async () => {
    const user = await app.connectedUser('X');
    const options = { firstComment: uniqueText() };
    const { id } = await user.save({ platform: 'X', text: uniqueText(), options, scheduledTime: 'now' });
    const meanwhile = duringNextComment(async () => {
      const { version, deliveries } = await user.post(id);
      const call = { params: deliveries[0], body: { version, text: options.firstComment } };
      return user.attempt('POST /api/deliveries/:id/comment', call);
    });
    await app.runDue();
    expect(meanwhile.answer.body.code).toBe('being_sent');
  });

  it('are warned of while they are typed', async () => {
    const user = await app.connectedUser('X');
    const options = { thread: ['Follow us for more honey news'], firstComment: 'Order at the Gikomba stall' };
    await user.save({ platform: 'X', text: uniqueText(), options, scheduledTime: app.in(DAY) });
    for (const text of [options.thread[0], options.firstComment]) {
      const texts = ['Candles are back', text].map((one) => ({ network: 'x', text: one }));
      expect(await user.call('POST /api/posts/similar', { body: { texts } })).toMatchObject([
        { index: 1, text },
      ]);
    }
  });
});
