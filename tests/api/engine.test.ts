// @module-tag postgres
import { sql } from 'drizzle-orm';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { markPublished } from '../../src/server/features/posts/deliveries/published.ts';
import { createDispatcher } from '../../src/server/features/publishing/dispatcher.ts';
import type { NetworkClient } from '../../src/server/integrations/networks/client.ts';
import { NetworkError } from '../../src/server/integrations/networks/outcome.ts';
import type { Finding } from '../../src/server/integrations/networks/publisher.ts';
import { testApp, uniqueText } from '../support/app.ts';

const METRICS_TOKEN = 'a token for the metrics';
const app = testApp({ PUBLISH_CONCURRENCY: '8', METRICS_TOKEN });
const clientOf = (network): NetworkClient => app.services.networks[network].client;
afterEach(() => vi.restoreAllMocks());

async function ownerOn(...networks) {
  const user = await app.connectedUser(...networks);
  async function saveDue(platform, details = {}) {
    const text = uniqueText();
    const { id } = await user.save({ platform, text, scheduledTime: app.in(0), ...details });
    return {
      id,
      text,
      copies: async () => (await app.sandbox.copiesOf(text)).length,
      delivery: async () => (await user.post(id)).deliveries[0],
    };
  }
  return { ...user, saveDue };
}

describe('a post that the network goes on processing', () => {
  const processing = { kind: 'processing', waitMs: MINUTE } satisfies Finding;
  const live: Finding = { kind: 'found', post: { remoteId: 'video-1', warning: 'It is private.' } };
  function accepting() {
    const client = clientOf('x');
    return {
      prepare: vi.spyOn(client.publisher, 'prepare'),
      publish: vi.spyOn(client.publisher, 'publish').mockResolvedValue({ waitMs: MINUTE }),
      find: vi.spyOn(client.publisher, 'find').mockResolvedValue(processing),
    };
  }

  it('keeps the id that the network names, while a twin with the same text is still open', async () => {
    const { find } = accepting();
    const [owner, text] = [await ownerOn('x'), uniqueText()];
    const twins = [await owner.saveDue('x', { text }), await owner.saveDue('x', { text })];
    await app.runDue();
    find.mockResolvedValueOnce({ kind: 'found', post: { remoteId: 'twin-1' } });
    await app.runFor(MINUTE);
    const ids = await Promise.all(twins.map(async (twin) => (await twin.delivery()).remoteId));
    expect(new Set(ids)).toEqual(new Set(['twin-1', null]));
    await app.runFor(HOUR);
  });

  it('is uploaded and published once, and is posted only when it is ready', async () => {
    const { prepare, publish, find } = accepting();
    const post = await (await ownerOn('x')).saveDue('x');
    await app.runFor(3 * MINUTE);
    expect((await post.delivery()).state).toBe('processing');
    expect(find).toHaveBeenCalledTimes(3);
    find.mockResolvedValue(live);
    await app.runFor(MINUTE);
    expect(await post.delivery()).toMatchObject({
      state: 'published',
      warning: 'It is private.',
      log: [{ outcome: 'processing' }, { outcome: 'published' }],
    });
    expect(prepare).toHaveBeenCalledTimes(1);
    expect(publish).toHaveBeenCalledTimes(1);
  });

  it('fails at the deadline, and Retry then looks for it without sending it', async () => {
    const { publish, find } = accepting();
    find.mockResolvedValue({ ...processing, waitMs: 10 * MINUTE });
    const user = await ownerOn('x');
    const post = await user.saveDue('x');
    await app.runFor(HOUR);
    expect(await post.delivery()).toMatchObject({
      state: 'failed',
      editable: false,
      problem: expect.stringContaining('still processing it after 30 minutes'),
    });
    find.mockResolvedValue({ kind: 'found', post: { remoteId: 'video-2' } });
    await user.call('POST /api/posts/:id/retry', { params: post });
    await app.runDue();
    expect((await post.delivery()).remoteId).toBe('video-2');
    expect(publish).toHaveBeenCalledTimes(1);
  });

  it('has its whole time after an upload that was slow', async () => {
    const { publisher } = clientOf('x');
    vi.spyOn(publisher, 'prepare').mockImplementationOnce(async (sending) => {
      app.advance(31 * MINUTE);
      await sending.saveProgress({ stage: 'processing' });
      throw new NetworkError('pending', 'X is processing the video.');
    });
    const post = await (await ownerOn('x')).saveDue('x');
    await app.runFor(HOUR);
    expect((await post.delivery()).state).toBe('published');
  });

  it("fails with the network's reason, which reaches the owner", async () => {
    accepting().find.mockResolvedValue({ kind: 'failed', reason: 'The file is damaged.' });
    const user = await ownerOn('x');
    const post = await user.saveDue('x');
    await app.runFor(HOUR);
    expect(await post.delivery()).toMatchObject({ state: 'failed', editable: true });
    expect(await user.call('GET /api/notices')).toMatchObject([
      { title: 'A post to X failed', body: expect.stringMatching(/The file is damaged\..*Retry/) },
    ]);
  });
});

describe('a thread whose second part meets a fault', () => {
  async function thread(fault) {
    const client = clientOf('x');
    const { publish } = client.publisher;
    let calls = 0;
    vi.spyOn(client.publisher, 'publish').mockImplementation(async (...given) => {
      if ((calls += 1) === 2) await app.sandbox.fault('x', fault);
      return publish(...given);
    });
    const user = await ownerOn('x');
    const rest = [uniqueText(), uniqueText()];
    const post = await user.saveDue('x', { options: { thread: rest } });
    await app.runFor(HOUR);
    const copies = () =>
      Promise.all([post.text, ...rest].map(async (text) => (await app.sandbox.copiesOf(text)).length));
    return { user, post, copies };
  }

  it('goes on by itself when the part is found', async () => {
    const { post, copies } = await thread('accept-then-drop');
    expect((await post.delivery()).state).toBe('published');
    expect(await copies()).toEqual([1, 1, 1]);
  });

  it('cannot be edited, and resumes there after a cancel and a new time', async () => {
    const { user, post, copies } = await thread('refuse');
    expect(await post.delivery()).toMatchObject({ state: 'failed', partsPublished: 1, partCount: 3 });
    await user.call('POST /api/posts/:id/cancel', { params: post });
    expect(
      (await user.attempt('PUT /api/posts/:id', { params: post, body: { version: 1, text: 'Anew' } })).status,
    ).toBe(409);
    await user.call('POST /api/posts/:id/schedule', { params: post, body: {} });
    await app.runDue();
    expect(await copies()).toEqual([1, 1, 1]);
  });

  it.each([
    ['send-again', [1, 1, 1]],
    ['it-is-there', [1, 0, 1]],
  ])('takes %s to be about that part alone', async (verdict, expected) => {
    const { user, post, copies } = await thread('drop');
    await user.call('POST /api/deliveries/:id/resolve', { params: await post.delivery(), body: { verdict } });
    await app.runDue();
    expect((await post.delivery()).state).toBe('published');
    expect(await copies()).toEqual(expected);
  });
});

it('tries a first comment once, and its failure only warns', async () => {
  const comment = vi
    .spyOn(clientOf('facebook').publisher, 'comment')
    .mockRejectedValueOnce(new NetworkError('unknown', 'Facebook did not answer.'));
  const user = await ownerOn('facebook');
  for (const warning of [expect.stringContaining('first comment'), null]) {
    const post = await user.saveDue('facebook', { options: { firstComment: 'Order by phone' } });
    await app.runFor(HOUR);
    expect(await post.delivery()).toMatchObject({ state: 'published', warning });
    expect(await post.copies()).toBe(1);
  }
  expect(comment).toHaveBeenCalledTimes(2);
});

it.each([
  ['account', 1],
  ['app', 0],
] as const)('obeys a wait that binds the %s', async (scope, strangerCopies) => {
  const [user, stranger] = [await ownerOn('facebook', 'x'), await ownerOn('facebook')];
  vi.spyOn(clientOf('facebook').publisher, 'publish').mockRejectedValueOnce(
    new NetworkError('retry', 'Slow down.', HOUR, scope),
  );
  const first = await user.saveDue('facebook');
  await app.runDue();
  if (scope === 'app') await app.restart();
  const posts = [
    first,
    await user.saveDue('facebook'),
    await stranger.saveDue('facebook'),
    await user.saveDue('x'),
  ];
  const copies = () => Promise.all(posts.map((post) => post.copies()));
  await app.runFor(HOUR - MINUTE);
  expect(await copies()).toEqual([0, 0, strangerCopies, 1]);
  expect(await posts[1].delivery()).toMatchObject({ attempts: 0, problem: 'Slow down.' });
  await app.runFor(MINUTE);
  expect(await copies()).toEqual([1, 1, 1, 1]);
});

it('sends each post once when several workers take from one backlog', async () => {
  const users = [await ownerOn('facebook'), await ownerOn('facebook')];
  const posts = await Promise.all(
    Array.from({ length: 24 }, (_, index) => users[index % 2].saveDue('facebook')),
  );
  const publish = vi.spyOn(clientOf('facebook').publisher, 'publish');
  await Promise.all(
    Array.from({ length: 3 }, async () => {
      const worker = createDispatcher(app.services);
      while (await worker.round()) await worker.idle();
    }),
  );
  expect(publish.mock.calls.map(([{ text }]) => String(text)).toSorted()).toEqual(
    posts.map(({ text }) => String(text)).toSorted(),
  );
});

it("lets others past one customer's 5,000 posts that never get an answer", async () => {
  const [large, small] = [await ownerOn('facebook', 'x'), await ownerOn('facebook')];
  const model = await large.saveDue('facebook');
  await app.services.db.execute(sql`
    with copies as (
      insert into posts (workspace_id, text, type, scheduled_at, created_at)
      select workspace_id, text, type, scheduled_at, created_at from posts, generate_series(2, 5000) where id = ${model.id} returning id
    )
    insert into deliveries (post_id, workspace_id, network, channel_id, sandbox, state, scheduled_at, due_at)
    select copies.id, workspace_id, network, channel_id, sandbox, state, scheduled_at, due_at from copies, deliveries where post_id = ${model.id}`);
  const { publish } = clientOf('facebook').publisher;
  let answer;
  const silence = new Promise<{ remoteId: null }>((resolve) => (answer = resolve));
  vi.spyOn(clientOf('facebook').publisher, 'publish').mockImplementation((sending, prepared) =>
    sending.text === model.text ? silence : publish(sending, prepared),
  );
  const worker = createDispatcher(app.services);
  await worker.round();
  await worker.round();

  app.advance(1000);
  const others = [await small.saveDue('facebook'), await large.saveDue('x')];
  await worker.round();
  for (const post of others) await expect.poll(post.copies, { timeout: 30_000 }).toBe(1);

  const readMetrics = async () => {
    const metrics = await app.visitor.request('/api/metrics', {
      headers: { authorization: `Bearer ${METRICS_TOKEN}` },
    });
    return (await metrics.text()).split('\n');
  };
  await expect
    .poll(readMetrics, { timeout: 30_000 })
    .toEqual(
      expect.arrayContaining([
        'chapisha_queue_depth{network="facebook"} 4994',
        'chapisha_deliveries_in_flight{network="facebook"} 6',
        'chapisha_queue_oldest_seconds{network="facebook"} 1',
        expect.stringMatching(/^chapisha_delivery_outcomes_total\{network="x",outcome="published"\} [1-9]/),
        expect.stringMatching(
          /^chapisha_delivery_lateness_seconds_bucket\{le="0.25",network="facebook"\} [1-9]/,
        ),
      ]),
    );
  answer({ remoteId: null });
  await worker.idle();
  await app.services.db.execute(sql`update deliveries set due_at = null`);
});

it('keeps the metrics from anyone without the token', async () => {
  const user = await app.newUser();
  for (const caller of [app.visitor, user]) expect((await caller.request('/api/metrics')).status).toBe(401);
  await app.restart({ METRICS_TOKEN: undefined });
  expect((await user.request('/api/metrics')).status).toBe(404);
});

describe('writes that share a statement', () => {
  it('give each caller its own answer, and one that cannot be stored fails no other', async () => {
    const owner = await ownerOn('x');
    const later = async () => (await owner.saveDue('x', { scheduledTime: app.in(HOUR) })).delivery();
    const [twice, bad, plain] = [await later(), await later(), await later()];
    const mark = ({ id }, remoteId) =>
      markPublished(app.services, id, { remoteId }, app.now()).catch(() => 'refused');

    const [first, second, ofBad, ofPlain] = await Promise.all([
      mark(twice, 'a'),
      mark(twice, 'a'),
      mark(bad, '\0'),
      mark(plain, 'b'),
    ]);
    expect(new Set([first, second])).toEqual(new Set([true, false]));
    expect(ofBad).toBe('refused');
    expect(ofPlain).toBe(true);
    const stored = (await owner.posts()).map(({ deliveries }) => deliveries[0].remoteId);
    expect(new Set(stored)).toEqual(new Set(['a', 'b', null]));
  });
});
