import { eq } from 'drizzle-orm';
import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { NETWORKS } from '../../src/domain/networks/network.ts';
import { RULES } from '../../src/domain/networks/rules.ts';
import { HOUR, MINUTE, SECOND } from '../../src/domain/time/durations.ts';
import { channels } from '../../src/server/features/channels/tables.ts';
import { withChannel } from '../../src/server/features/channels/with-channel.ts';
import { posts } from '../../src/server/features/posts/tables.ts';
import type { NetworkClient } from '../../src/server/integrations/networks/client.ts';
import { NetworkError } from '../../src/server/integrations/networks/outcome.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { FORMATS, GIF, JPEG, MP4, REFUSAL_CODES, story } from '../support/formats.ts';
import { anyVideo, fixture, photo } from '../support/pictures.ts';

/** These can show that a lost call had no effect, so the post goes out with nobody asked. */
const PROVES_ABSENCE = /^(instagram|youtube|tiktok|facebook (photos|video|reel)|bluesky|threads)/;

// Its clock runs on past the end of a trial.
const app = testApp({ BILLING: 'off' });
const files = {};
let user;

beforeAll(async () => {
  user = await app.connectedUser(...NETWORKS);
  await app.sandbox.send('quotas', { lifted: true });
  // No inbox is read here, so their comments would fill Telegram's feed.
  await app.sandbox.send('visitors', { enabled: false });
  files[JPEG] = [await user.upload('a.jpg', await photo()), await user.upload('b.jpg', await photo())];
  files[GIF] = [await user.upload('a.gif', await fixture('animated.gif'))];
  files[MP4] = [await user.upload('a.mp4', await anyVideo())];
});

afterEach(() => vi.restoreAllMocks());

const livePosts = () => app.sandbox.send('posts');
const callsTo = async (network) => (await app.sandbox.send('calls'))[network];

/** Saves a post that is due now. Tests run in turn, so whatever the networks gain is theirs. */
async function saveDue(network, [types, options], details = {}) {
  const [postsBefore, callsBefore] = [(await livePosts()).length, await callsTo(network)];
  const unused = structuredClone(files);
  const text = uniqueText('Honey & wax 🍯');
  const media = types.map((type) => unused[type].shift().id);
  const { id } = await user.save({
    platform: network,
    text,
    media,
    options,
    scheduledTime: app.in(0),
    ...details,
  });
  return {
    id,
    text,
    live: async () => (await livePosts()).slice(postsBefore),
    calls: async (kind = 'publish') => (await callsTo(network))[kind] - callsBefore[kind],
    async delivery() {
      const listed = await user.call('GET /api/posts/scheduled', { query: { search: details.text ?? text } });
      return listed.find((post) => post.id === id).deliveries[0];
    },
  };
}

async function runPost(network, format, details = {}) {
  const post = await saveDue(network, format, details);
  await app.runFor(2 * HOUR);
  return post;
}

const outcomeOf = async (post) => ({
  state: (await post.delivery()).state,
  copies: (await post.live()).length,
});
const PUBLISHED_ONCE = { state: 'published', copies: 1 };

describe.each(NETWORKS)('%s', (network) => {
  const formats = Object.entries(FORMATS[network]);
  const [[, usual]] = formats;

  describe.each(formats)('%s', (name, format) => {
    const [types, options] = format;

    it('publishes at its time, once, with a link that opens', async () => {
      const post = await saveDue(network, format, { scheduledTime: app.in(MINUTE) });
      await app.runFor(MINUTE - SECOND);
      expect(await post.live()).toEqual([]);
      await app.runFor(HOUR);

      const text = options === story ? '' : post.text;
      const delivery = await post.delivery();
      expect(delivery).toMatchObject({ state: 'published', problem: null, sandbox: true });
      expect(await post.live()).toMatchObject([{ network, text, media: types.map((type) => ({ type })) }]);
      const page = await app.visitor.request(delivery.url);
      expect(page.status).toBe(200);
      expect(await page.text()).toMatch(text.replace('&', '&#38;'));
    });

    it.each(['accept-then-drop', 'accept-then-500'])(
      'is found after %s, and not sent again',
      async (fault) => {
        await app.sandbox.fault(network, fault);
        const post = await runPost(network, format);
        expect(await outcomeOf(post)).toEqual(PUBLISHED_ONCE);
        expect(await post.calls()).toBe(1);
      },
    );

    it('is sent again after a dropped call only on proof that it is absent', async () => {
      await app.sandbox.fault(network, 'drop');
      const post = await runPost(network, format);
      expect(await outcomeOf(post)).toEqual(
        PROVES_ABSENCE.test(`${network} ${name}`) ? PUBLISHED_ONCE : { state: 'unconfirmed', copies: 0 },
      );
    });
  });

  describe.each(formats.filter(([, [types]]) => types.join() === MP4))(
    'while it processes a %s',
    (_, format) => {
      afterEach(() => app.sandbox.send('processing', { service: network, reads: 0 }));

      it('waits through three answers, with one upload and one publish', async () => {
        await app.sandbox.send('processing', { service: network, reads: 3 });
        const post = await runPost(network, format);
        expect(await outcomeOf(post)).toEqual(PUBLISHED_ONCE);
        expect(await post.calls('upload')).toBe(1);
        expect(await post.calls()).toBe(1);
      });
    },
  );

  it('fails a video that is processed for ever, and holds up no other post', async ({ skip }) => {
    skip(network === 'telegram', 'Telegram answers only once it has the video.');
    await app.sandbox.send('processing', { service: network, reads: 'forever' });
    const [, video] = formats.find(([, [types]]) => types.join() === MP4);
    const post = await saveDue(network, video);
    await app.runFor(MINUTE);
    const other = await saveDue('x', FORMATS.x.text);
    await app.runFor(SECOND);
    expect((await other.delivery()).state).toBe('published');
    expect((await post.delivery()).state).toBe('processing');

    app.advance(30 * MINUTE);
    await app.runFor(HOUR);
    expect(await post.delivery()).toMatchObject({
      state: 'failed',
      problem: expect.stringContaining('still processing'),
    });
    await app.sandbox.send('processing', { service: network, reads: 0 });
    await app.runFor(HOUR);
  });

  it('passes its check until the owner removes the app', async () => {
    await user.connect(network, 'new');
    const { services } = app;
    const all = await services.db.select().from(channels).where(eq(channels.network, network));
    const channel = all.find(({ name }) => name !== 'Sample Cafe');
    const check = () =>
      withChannel(services, channel, ({ client, account }) => client.auth.check(account, app.now()));
    await check();
    await app.sandbox.send('deauthorize', { service: network, account: channel.remoteId });
    await expect(check()).rejects.toMatchObject({ remedy: 'reconnect' });
  });

  it('waits out a rate limit', async () => {
    await app.sandbox.fault(network, 'rate-limit', 2);
    const post = await runPost(network, usual);
    expect(await outcomeOf(post)).toEqual(PUBLISHED_ONCE);
    expect(await post.calls()).toBe(3);
  });

  it('fails a refused post with the reason, and retries only when asked', async () => {
    await app.sandbox.fault(network, 'refuse');
    const post = await runPost(network, usual);
    expect(await post.delivery()).toMatchObject({
      state: 'failed',
      problem: expect.stringMatching(new RegExp(network, 'i')),
    });
    const { id } = await post.delivery();
    const logged = app.logs.filter((line) => line.includes(id)).map((line) => JSON.parse(line));
    const line = { msg: 'A delivery failed', delivery: id, network, code: REFUSAL_CODES[network] };
    expect(logged).toEqual([{ level: 40, time: expect.any(String), ...line }]);
    expect(await post.calls()).toBe(1);
    await user.call('POST /api/posts/:id/retry', { params: post, body: {} });
    await app.runFor(HOUR);
    expect(await outcomeOf(post)).toEqual(PUBLISHED_ONCE);
  });

  it('publishes once after its token expires, by a refresh or a reconnect', async () => {
    // A token that is refused straight after its own refresh counts as dead, so start with a fresh one.
    await user.connect(network);
    await app.sandbox.fault(network, 'expire-token');
    const post = await runPost(network, usual);
    // Threads renews only a token that is still alive.
    const refreshes =
      network !== 'threads' && app.services.networks[network].client.auth.refresh !== undefined;
    expect(await outcomeOf(post)).toEqual(refreshes ? PUBLISHED_ONCE : { state: 'scheduled', copies: 0 });
    await user.connect(network);
    await app.runFor(HOUR);
    expect(await outcomeOf(post)).toEqual(PUBLISHED_ONCE);
  });
});

describe.each(NETWORKS.filter((network) => RULES[network].maxCommentLength))(
  'a first comment on %s',
  (network) => {
    const [[types, options]] = Object.values(FORMATS[network]);
    const withComment = () => [types, { ...options, firstComment: uniqueText('Order here') }];

    it('follows the post', async () => {
      const format = withComment();
      const post = await runPost(network, format);
      expect(await post.delivery()).toMatchObject({ state: 'published', warning: null });
      const [live, ...later] = await post.live();
      const replies = later.filter(({ replyTo }) => replyTo === live.id).map(({ text }) => text);
      expect([...live.comments, ...replies]).toEqual([format[1].firstComment]);
    });

    it('that fails leaves the post published once, with a warning', async () => {
      await app.sandbox.fault(network, 'refuse-comment');
      const post = await runPost(network, withComment());
      expect(await post.delivery()).toMatchObject({
        state: 'published',
        warning: expect.stringContaining('comment'),
      });
      expect(await post.live()).toMatchObject([{ comments: [] }]);
    });
  },
);

it.each(['accept-then-drop', 'rate-limit', 'refuse'])(
  'resumes a thread at the part that met %s',
  async (fault) => {
    const client: NetworkClient = app.services.networks.x.client;
    const { publish } = client.publisher;
    vi.spyOn(client.publisher, 'publish')
      .mockImplementationOnce(publish)
      .mockImplementationOnce(async (...given) => {
        await app.sandbox.fault('x', fault);
        return publish(...given);
      });
    const thread = [uniqueText('Second, at shop.co.ke'), uniqueText('Third')];
    const post = await runPost('x', [[JPEG], { thread }]);
    if (fault === 'refuse') await user.call('POST /api/posts/:id/retry', { params: post, body: {} });
    await app.runFor(HOUR);

    const parts = await post.live();
    expect(await post.delivery()).toMatchObject({
      state: 'published',
      remoteId: parts[0].id,
      partsPublished: 3,
    });
    expect(parts).toMatchObject([
      { text: post.text, replyTo: null, media: [{ type: JPEG }] },
      { text: thread[0], replyTo: parts[0].id, media: [] },
      { text: thread[1], replyTo: parts[1].id, media: [] },
    ]);
  },
);

describe('a lookup', () => {
  const link = (page) => ({ link: `https://example.com/${page}` });

  it('that gets no answer for two hours still finds the post afterwards', async () => {
    const find = vi.spyOn(app.services.networks.facebook.client.publisher, 'find');
    find.mockRejectedValue(new NetworkError('retry', 'Facebook could not be reached.'));
    await app.sandbox.fault('facebook', 'accept-then-drop');
    const post = await runPost('facebook', [[]]);
    find.mockRestore();
    await app.runFor(10 * MINUTE);
    expect(await outcomeOf(post)).toEqual(PUBLISHED_ONCE);
  });

  it.each([
    ['x', 'another link', [[]], 'See https://example.com/a', 'See https://example.com/b'],
    ['x', 'nothing but another link', [[]], 'https://example.com/c', 'https://example.com/d'],
    ['x', 'other images and no text', [[JPEG]], '', ''],
    ['facebook', 'other photos and no text', [[JPEG]], '', ''],
    ['facebook', 'other photos and the same text', [[JPEG]], 'New stock', 'New stock'],
    ['facebook', 'another link and no text', [[], link('a')], '', '', link('b')],
    ['facebook', 'another story', [[JPEG], story], '', ''],
  ])(
    "on %s tells ours from the owner's own post with %s",
    async (network, _, format, theirs, text, options = format[1]) => {
      const byHand = await saveDue(network, format, { text: theirs });
      await app.runFor(SECOND);
      await app.services.db.delete(posts).where(eq(posts.id, byHand.id));

      await app.sandbox.fault(network, 'accept-then-drop');
      const post = await runPost(network, format, { text, options });
      const [ours] = await post.live();
      expect(await byHand.live()).toHaveLength(2);
      expect(await post.delivery()).toMatchObject({
        state: 'published',
        remoteId: expect.stringContaining(ours.id),
      });
    },
  );
});
