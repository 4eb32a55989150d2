import { createHmac } from 'node:crypto';
import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { cautionsOn, checkPost } from '../../src/domain/networks/check-post.ts';
import { RULES } from '../../src/domain/networks/rules.ts';
import { DAY, HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { findChannel } from '../../src/server/features/channels/channels.ts';
import { openConnection } from '../../src/server/features/channels/connection.ts';
import { withoutOrders } from '../../src/server/features/writer/reading/orders.ts';
import type { NetworkClient } from '../../src/server/integrations/networks/client.ts';
import { readPostsFile } from '../../src/server/integrations/spreadsheets/read-posts-file.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { answerInstead, openInboxClient } from '../support/inbox-client.ts';
import { newShop, repliesWith, runReplies } from '../support/inbox.ts';
import { fixture } from '../support/pictures.ts';
import { write } from '../support/templates.ts';

const app = testApp();
const control = (name: string, body?: object) => app.sandbox.send(name, body);
const realFetch = fetch;
const PUBLISH = /threads_publish$/;
let shop;

beforeAll(async () => {
  shop = await newShop(app, 'Threads');
});
afterEach(() => vi.restoreAllMocks());

async function publish(details: object = {}, user = shop, wait = HOUR) {
  const [text, before] = [uniqueText(), (await control('posts')).map(({ id }) => id)];
  const { id } = await user.save({ platform: 'Threads', text, scheduledTime: app.in(0), ...details });
  await app.runFor(wait);
  return {
    id,
    delivery: async () => (await user.post(id)).deliveries[0],
    live: async () => (await control('posts')).filter((post) => !before.includes(post.id)),
  };
}

describe('its rules', () => {
  const links = (count: number) =>
    Array.from({ length: count }, (_, at) => `https://example.com/${at}`).join(' ');

  it('count an emoji as its bytes', () => {
    expect(['é中', '👍', '🇰🇪', '👍🏾 a'].map(RULES.threads.measure)).toEqual([2, 4, 8, 10]);
  });

  it('allow five different links, with the previewed one', () => {
    const problems = (text: string, options = {}) => checkPost('threads', { text, media: [], options });
    expect(problems(`${links(5)} ${links(5)}`, { link: 'https://example.com/0' })).toEqual([]);
    for (const found of [problems(links(6)), problems(links(5), { link: 'https://example.com/a' })])
      expect(found).toEqual(['Threads allows 5 different links; this has 6.']);
  });

  it('warn of a second hashtag', () => {
    expect(cautionsOn('threads', { text: '#honey #2027', media: [] })).toEqual([]);
    expect(cautionsOn('threads', { text: '#honey #wax', media: [] }).join()).toContain('only #honey');
  });
});

describe('its name', () => {
  it.each(['Need threads, needles or buttons? Visit us', 'This one is for threads and needles'])(
    'is an ordinary word in "%s"',
    (brief) => expect(withoutOrders(brief)).toBe(brief),
  );

  it.each([
    'Write a threads post about honey',
    'Write a post for threads about honey',
    'Honey. For instagram and threads.',
    'Honey. This one is for Threads',
  ])('is the network in "%s"', (brief) => expect(withoutOrders(brief)).toMatch(/^honey\W*$/i));

  it('gets no capital from the writer', async () => {
    expect(JSON.stringify(await write('we now stock silk threads in all colours'))).not.toContain(
      'silk Threads',
    );
  });

  it.each([
    ['Text,Threads\nHoney,TRUE', ['threads']],
    ['Text,Platforms\nHoney,Threads', ['threads']],
    ['Text,Thread\nHoney,TRUE', undefined],
    ['Text,Threads\nHoney,Silk and cotton', undefined],
    ['Text,Kind\nSilk,Threads\nBrass,Buttons\nLong,Zips', undefined],
  ])('is read in the file %j', async (file, networks) => {
    expect((await readPostsFile(Buffer.from(file))).entries[0]).toMatchObject({ networks, problems: [] });
  });
});

describe('publishing', () => {
  it('sends who may reply, from an imported column', async () => {
    const file = 'Text,Privacy,Threads Reply Control\nHoney,public,MENTIONED_ONLY\nWax,public,';
    const [first, second] = (await readPostsFile(Buffer.from(file))).entries;
    expect(second.options.threads.whoMayReply).toBeUndefined();
    const post = await publish({ options: first.options.threads });
    expect(await post.live()).toMatchObject([{ options: { reply_control: 'mentioned_only' } }]);
  });

  it('lets Threads fetch a converted video, with its alt text', async ({ skip }) => {
    const video = await shop.upload('a.webm', await fixture('clip.webm'));
    await shop.call('PUT /api/media/:id', { params: video, body: { altText: 'Bees' } });
    const post = await publish({ media: [video.id] }).catch((error) => {
      skip(error.message.includes('cannot convert'), 'It needs ffmpeg.');
      throw error;
    });
    expect(await post.live()).toMatchObject([{ media: [{ type: 'video/mp4', altText: 'Bees' }] }]);
  });

  it.each(['accept-then-drop', 'drop', 'refuse'])(
    'resumes a thread at the part that met %s, and deletes it all',
    async (fault) => {
      const { publisher }: NetworkClient = app.services.networks.threads.client;
      const real = publisher.publish;
      vi.spyOn(publisher, 'publish')
        .mockImplementationOnce(real)
        .mockImplementationOnce(async (...given) => {
          await app.sandbox.fault('threads', fault);
          return real(...given);
        });
      const options = { thread: [uniqueText(), uniqueText()], firstComment: uniqueText() };
      const post = await publish({ options });
      if (fault === 'refuse')
        await shop.call('POST /api/posts/:id/retry', { params: { id: post.id }, body: {} });
      await app.runFor(HOUR);

      const parts = await post.live();
      expect(parts.slice(1)).toMatchObject([
        { text: options.thread[0], replyTo: parts[0].id },
        { text: options.thread[1], replyTo: parts[1].id },
        { text: options.firstComment, replyTo: parts[0].id },
      ]);
      await shop.call('DELETE /api/deliveries/:id/published', { params: await post.delivery() });
      expect(await post.live()).toEqual([]);
    },
  );

  it('notices a lost call that takes effect after it was given up', async () => {
    let late;
    vi.spyOn(globalThis, 'fetch').mockImplementation(async (url: any, init) => {
      if (late || !PUBLISH.test(String(url))) return realFetch(url, init);
      late = () => realFetch(url, init);
      throw new Error('Timed out');
    });
    const post = await publish({}, shop, 205_000);
    expect((await post.delivery()).state).toBe('scheduled');
    await late();
    await app.runFor(HOUR);
    expect(await post.live()).toMatchObject([{ id: (await post.delivery()).remoteId }]);
  });

  it.each([
    [400, { code: 24, error_subcode: 4279009, is_transient: false }, 'published'],
    [500, { code: 100, message: 'Param text must be at most 500 characters long.' }, 'failed'],
  ])('judges a %i by its code: %j', async (status, error, state) => {
    answerInstead(PUBLISH, status, { error }, 1);
    expect((await (await publish()).delivery()).state).toBe(state);
  });

  it('keeps the other figures when one is retired', async () => {
    const { remoteId } = await (await publish()).delivery();
    await control('metrics', { retired: ['views'] });
    const {
      client: { metrics },
      account,
    } = openConnection(app.services, await findChannel(app.services.db, shop.channelId));
    const figures = await metrics.readPosts(account, [remoteId, '1'], app.now());
    const followers = await metrics.readFollowers(account, app.now());
    await control('metrics', { retired: [] });
    const count = expect.any(Number);
    expect([...figures.values()]).toEqual([{ views: null, likes: count, comments: count, shares: count }]);
    expect(followers).toEqual(count);
  });
});

describe('its inbox', () => {
  it.each([
    ['drop', 1],
    ['drop', 2],
    ['accept-then-drop', 1],
  ])('sends a reply once after %s, %i times', async (fault, times) => {
    const [item, text] = [await shop.comment(uniqueText('Bei?')), uniqueText()];
    await app.sandbox.fault('threads', fault, times);
    await shop.reply(item, { text });
    await runReplies(app, 15 * MINUTE);
    expect(await repliesWith(app, text)).toHaveLength(1);
    expect((await shop.item(item)).replies).toMatchObject([{ state: 'sent' }]);
  });

  it('reads a mention, its answer and its deletion', async () => {
    const inbox = await openInboxClient(app, 'threads');
    const { id } = await control('mention', {
      network: 'threads',
      account: inbox.account,
      text: 'Mko wapi?',
    });
    const [to] = (await inbox.read()).entries;
    expect(to).toMatchObject({ kind: 'mention', remoteId: id });
    await inbox.call('reply', { to, text: 'Ruaka', private: false });
    expect((await inbox.read()).entries).toMatchObject([{ own: true, threadId: id }]);
    await control('delete', { id });
    expect((await inbox.read()).changes).toContainEqual({ type: 'deleted', remoteId: id, at: app.now() });
  });

  it('reads replies without the permission for mentions', async () => {
    const inbox = await openInboxClient(app, 'threads', ['threads_manage_mentions']);
    await inbox.comment('Bei?');
    expect(await inbox.read()).toMatchObject({
      entries: [{ text: 'Bei?' }],
      lacks: expect.stringContaining('mentions'),
    });
  });
});

describe('its connection', () => {
  it('is refused without the permission to publish', async () => {
    const user = await app.newUser();
    await control('consent', { auto: true, account: 'new', without: ['threads_content_publish'] });
    const { authorizeUrl } = await user.call('POST /api/platforms/connect', {
      body: { platform: 'Threads' },
    });
    const back = (await fetch(authorizeUrl, { redirect: 'manual' })).headers.get('location');
    const end = await fetch(back, { redirect: 'manual', headers: { cookie: user.cookie } });
    expect(end.headers.get('location')).toContain('reason=permission');
  });

  it('survives one stray refusal while its token is too young to renew', async () => {
    answerInstead(/me\/threads$/, 400, { error: { code: 190 } }, 1);
    expect((await (await publish()).delivery()).state).toBe('published');
  });

  it('outlives 60 idle days, and a renewal that fails', async () => {
    app.advance(8 * DAY);
    const outage = answerInstead(/refresh_access_token/, 400, { error: { code: 190 } });
    await app.runScheduled('check-tokens');
    outage.mockRestore();
    for (let weeks = 0; weeks < 9; weeks += 1) {
      app.advance(7 * DAY);
      await app.runScheduled('check-tokens');
      await shop.whoAmI();
    }
    expect((await (await publish()).delivery()).state).toBe('published');
  });

  it("ends on a callback that is signed with Threads' secret, and not with Facebook's", async () => {
    const claim = JSON.stringify({ algorithm: 'HMAC-SHA256', user_id: shop.account });
    const payload = Buffer.from(claim).toString('base64url');
    async function platformsAfter(secret: string) {
      const signed = `${createHmac('sha256', secret).update(payload).digest('base64url')}.${payload}`;
      await app.visitor.call('POST /api/meta/deauthorize', { body: { signed_request: signed } });
      return (await shop.call('GET /api/platforms')).platforms;
    }
    expect(await platformsAfter('sandbox-meta-secret')).toEqual(['Threads']);
    expect(await platformsAfter('sandbox-threads-secret')).toEqual([]);
  });
});
