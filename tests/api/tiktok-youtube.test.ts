import { sql } from 'drizzle-orm';
import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { findChannel } from '../../src/server/features/channels/channels.ts';
import { withChannel } from '../../src/server/features/channels/with-channel.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { photo } from '../support/pictures.ts';
import { watchCalls } from '../support/video-calls.ts';
import { dropped, OPTIONS, TIKTOK_INIT, videoPosts, YOUTUBE_INIT } from '../support/video-posts.ts';

const app = testApp();

let user;
beforeAll(async () => {
  await app.sandbox.send('quotas', { lifted: true });
  user = await app.connectedUser('TikTok', 'YouTube');
});
afterEach(() => vi.restoreAllMocks());

const { publish, expectOneTrueCopy } = videoPosts(app, () => user);

describe('chunks', () => {
  it.each([4_000_000, 64_000_000, 64_000_001])('TikTok joins %i bytes into the original', async (bytes) =>
    expectOneTrueCopy(await publish('TikTok', { bytes })),
  );

  it.each([
    ['TikTok', TIKTOK_INIT, 30_000_001, [0, 10_000_000, 20_000_000]],
    ['YouTube', YOUTUBE_INIT, 2 * 8_388_608 + 1, [0, 8_388_608, 16_777_216]],
  ])(
    '%s resumes after a lost answer and a lost last chunk',
    async (platform, init, bytes, [first, second, last]) => {
      const calls = watchCalls(({ range }, pass) => {
        if (!/^bytes \d/.test(range)) return undefined;
        return { 1: () => pass().then(dropped), 3: dropped }[calls.chunks().length]?.();
      });
      await expectOneTrueCopy(await publish(platform, { bytes }));
      expect(calls.named(init)).toHaveLength(1);
      const starts = calls.chunks().map(({ range }) => Number(/\d+/.exec(range)[0]));
      expect(starts).toEqual([first, second, last, last]);
    },
  );

  it.each([
    ['TikTok', TIKTOK_INIT, 403],
    ['YouTube', YOUTUBE_INIT, 404],
  ])('%s begins again when the upload has expired', async (platform, init, status) => {
    const calls = watchCalls(({ range }) => {
      if (range && calls.named(init).length === 1) return new Response(null, { status });
      return undefined;
    });
    await expectOneTrueCopy(await publish(platform));
    expect(calls.named(init)).toHaveLength(2);
  });
});

describe('TikTok', () => {
  const refusal = (code: string, status: number) => Response.json({ data: {}, error: { code } }, { status });
  const changeCreator = (change: object) =>
    watchCalls(async ({ name }, pass) => {
      if (!name.includes('creator_info')) return undefined;
      const { data, error } = await (await pass()).json();
      return Response.json({ data: { ...data, ...change }, error });
    });

  it("gives an account's own choices, to its workspace alone", async () => {
    const channels = await user.channels();
    const ask = (who, network) =>
      who.attempt('GET /api/channels/:id/posting-choices', {
        params: channels.find((channel) => channel.network === network),
      });
    expect((await ask(user, 'tiktok')).body).toMatchObject({
      nickname: 'Sample Cafe',
      privacyLevels: expect.arrayContaining(['SELF_ONLY']),
    });
    expect((await ask(await app.newUser(), 'tiktok')).status).toBe(404);
    expect((await ask(user, 'youtube')).status).toBe(400);

    watchCalls(() => refusal('spam_risk_too_many_posts', 200));
    expect(await ask(user, 'tiktok')).toMatchObject({ status: 409, body: { code: 'cannot_post' } });
  });

  it('allows only what both the user and the account allow, and sends the upload no token', async () => {
    const calls = changeCreator({ duet_disabled: true });
    await publish('TikTok', { options: { allowComments: true, allowDuet: true, ownBrand: true } });
    expect(calls.named(TIKTOK_INIT)[0].json.post_info).toMatchObject({
      disable_comment: false,
      disable_duet: true,
      disable_stitch: true,
      brand_organic_toggle: true,
      brand_content_toggle: false,
    });
    expect(calls.chunks()[0].headers).not.toHaveProperty('authorization');
  });

  it.each([
    [{ privacy_level_options: ['SELF_ONLY'] }, 'no longer offers the chosen audience'],
    [{ max_video_post_duration_sec: 3 }, 'up to 3 seconds; this one lasts 4'],
  ])('uploads nothing once the account has changed to %j', async (change, reason) => {
    const calls = changeCreator(change);
    const { delivery } = await publish('TikTok');
    expect(delivery).toMatchObject({ state: 'failed', problem: expect.stringContaining(reason) });
    expect(calls.named(TIKTOK_INIT)).toEqual([]);
  });

  it('posts privately, and says so, while the app is unaudited', async () => {
    watchCalls(({ name, json }) => {
      if (name !== TIKTOK_INIT || json.post_info.privacy_level === 'SELF_ONLY') return undefined;
      return refusal('unaudited_client_can_only_post_to_private_accounts', 403);
    });
    const { delivery } = await publish('TikTok');
    expect(delivery.state).toBe('published');
    expect(JSON.stringify(delivery)).toContain('Only you can see this post');
  });

  it.each([
    ['was answered', (pass) => pass()],
    ['lost its answer', (pass) => pass().then(dropped)],
  ])('never uploads again after a last chunk that %s, while the count of bytes lags', async (_, last) => {
    let polls = 0;
    const lagging = { data: { status: 'PROCESSING_UPLOAD', uploaded_bytes: 0 }, error: { code: 'ok' } };
    const calls = watchCalls(({ name, range }, pass) => {
      if (range) return calls.chunks().length === 1 ? last(pass) : new Response(null, { status: 403 });
      return name.includes('status/fetch') && ++polls <= 12 ? Response.json(lagging) : undefined;
    });
    await expectOneTrueCopy(await publish('TikTok', { wait: HOUR }));
    expect(calls.named(TIKTOK_INIT)).toHaveLength(1);
    expect(polls).toBeGreaterThan(12);
  });

  it('labels photos that were made with AI', async () => {
    const { copies } = await publish('TikTok', { file: await photo(), options: { aiMedia: true } });
    expect(copies[0].options.is_aigc).toBe(true);
  });

  it("posts for other accounts while one is past the site's cap of active users", async () => {
    const late = await app.newUser();
    await late.connect('TikTok', 'new');
    const { id: media } = await late.upload('photo.jpg', await photo());
    watchCalls(() => refusal('reached_active_user_cap', 200));
    const { id } = await late.save({
      platform: 'TikTok',
      text: uniqueText(),
      media,
      options: OPTIONS.TikTok,
    });
    await app.runDue();
    vi.restoreAllMocks();
    expect((await publish('TikTok')).delivery.state).toBe('published');
    expect((await late.post(id)).deliveries[0].problem).toContain('number of accounts');
    await late.call('POST /api/posts/:id/cancel', { params: { id } });
  });

  it("keeps every digit of a post's id", async () => {
    const data = '{"status":"PUBLISH_COMPLETE","publicaly_available_post_id":[7301234567890123457]}';
    watchCalls(({ name }) =>
      name.includes('status/fetch') ? new Response(`{"data":${data},"error":{"code":"ok"}}`) : undefined,
    );
    expect((await publish('TikTok')).delivery.url).toMatch(/\/video\/7301234567890123457$/);
  });

  it.each([
    ['PUBLIC_TO_EVERYONE', 'published'],
    ['SELF_ONLY', 'unconfirmed'],
  ])('never resends photos for %s whose answer was lost', async (privacy, state) => {
    watchCalls(({ name }, pass) => (name.includes('content/init') ? pass().then(dropped) : undefined));
    const { delivery, copies } = await publish('TikTok', {
      file: await photo(),
      options: { privacy },
      wait: HOUR,
    });
    expect(delivery.state).toEqual(state);
    expect(copies).toHaveLength(1);
  });

  it('posts photos once when a lost call reaches TikTok just before they are sent again', async () => {
    let sendLost;
    let lateAnswer;
    watchCalls(async ({ name }, pass) => {
      if (!name.includes('content/init')) return undefined;
      if (sendLost) lateAnswer = await sendLost();
      sendLost ??= pass;
      return lateAnswer ? undefined : dropped();
    });
    const options = { privacy: 'SELF_ONLY' };
    const { delivery, copies } = await publish('TikTok', { file: await photo(), options, wait: HOUR });
    expect(lateAnswer.status).toBe(200);
    expect(delivery.log.map(({ outcome }) => outcome)).toContain('not-arrived');
    expect(delivery.state).toBe('published');
    expect(copies).toHaveLength(1);
  });
});

describe('after publishing', () => {
  it.each(['TikTok', 'YouTube'])(
    '%s passes its check and gives figures, leaving out what it does not say',
    async (platform) => {
      const { id } = await publish(platform);
      const rows = await app.rows(
        sql`select remote_id as "remoteId", channel_id as "channelId" from deliveries where post_id = ${id}`,
      );
      const [{ remoteId, channelId }] = rows;
      await app.sandbox.send('metrics', { retired: ['share_count'] });
      const channel = await findChannel(app.services.db, channelId);
      await withChannel(app.services, channel, async ({ client, account }) => {
        await client.auth.check(account, app.now());
        const figures = await client.metrics.readPosts(account, [remoteId, '7000000000000000001'], app.now());
        const count = expect.any(Number);
        expect([...figures]).toEqual([
          [remoteId, { likes: count, comments: count, views: count, shares: null }],
        ]);
        expect(await client.metrics.readFollowers(account, app.now())).toBeGreaterThan(0);
      });
    },
  );

  it('adds the first comment on YouTube', async () => {
    const { copies } = await publish('YouTube', { options: { firstComment: 'Order below' } });
    expect(copies).toMatchObject([{ format: 'short', title: 'Harvest day', comments: ['Order below'] }]);
  });
});

describe('required choices', () => {
  it.each([
    ['TikTok', { privacy: undefined }],
    ['TikTok', { ownBrand: false }],
    ['YouTube', { title: ' ' }],
    ['YouTube', { privacy: undefined }],
    ['YouTube', { madeForKids: undefined }],
  ])('keep a %s post as a draft while they are not made (%o)', async (platform, options) => {
    const { delivery, copies } = await publish(platform, { options });
    expect(delivery.state).toBe('draft');
    expect(copies).toEqual([]);
  });

  it.each([
    ['TikTok', { privacy: 'SELF_ONLY', brandedContent: true }, 'Branded content cannot be private'],
    ['TikTok', { privacy: 'public' }, 'privacy must be one of'],
    ['YouTube', { title: 'a'.repeat(101) }, '100 characters in a title'],
    ['YouTube', { title: 'I <3 honey' }, 'does not allow < or >'],
  ])('are refused on %s when they break its rules (%#)', async (platform, options, reason) => {
    await expect(publish(platform, { options })).rejects.toThrow(reason);
  });
});

it('offers TikTok the photos again for as long as this site is down', async () => {
  const [realFetch, backAt] = [fetch, app.now().getTime() + 10 * MINUTE];
  vi.spyOn(globalThis, 'fetch').mockImplementation((url, init) =>
    url instanceof URL && !/^\/(api|sandbox)\//.test(url.pathname) && app.now().getTime() < backAt
      ? dropped()
      : realFetch(url, init),
  );
  const { delivery, copies } = await publish('TikTok', { file: await photo(), wait: HOUR });
  expect(delivery.state).toBe('published');
  expect(copies).toHaveLength(1);
  const retries = delivery.log.filter(({ outcome }) => outcome === 'retry').map(({ detail }) => detail);
  expect(retries).toEqual(Array(5).fill('TikTok could not fetch the photos from this site.'));
});
