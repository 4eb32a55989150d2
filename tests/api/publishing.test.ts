// @module-tag postgres
import { sql } from 'drizzle-orm';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { claimDeliveries, LeaseLost, transitions } from '../../src/server/features/posts/deliveries/lease.ts';
import { checkChannels } from '../../src/server/features/publishing/check-channels.ts';
import { deliver } from '../../src/server/features/publishing/deliver.ts';
import { NetworkError } from '../../src/server/integrations/networks/outcome.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { anyVideo, photo } from '../support/pictures.ts';

const app = testApp();
const NETWORKS = ['x', 'facebook', 'instagram'];
let user;
let pictures;

beforeAll(async () => {
  user = await app.connectedUser(...NETWORKS);
  pictures = [(await user.upload('a.jpg', await photo())).id, (await user.upload('b.jpg', await photo())).id];
});

async function saveDue(platform, details = {}) {
  const text = uniqueText('Honey & wax <fresh> 🍯');
  const { id } = await user.save({
    platform,
    text,
    media: pictures[0],
    scheduledTime: app.in(0),
    ...details,
  });
  return {
    id,
    text,
    copies: () => app.sandbox.copiesOf(text),
    delivery: async () => (await user.post(id)).deliveries[0],
  };
}

describe('an outcome that stays unknown', () => {
  /** The look-alike was passed over, and the lost post was sent again. */
  async function expectOwnCopy(post, text: string) {
    const copies = await app.sandbox.copiesOf(text);
    expect(copies).toHaveLength(2);
    expect((await post.delivery()).remoteId).toContain(copies[1].id);
  }

  it.each([
    ['x', 'send-again', 1],
    ['facebook', 'it-is-there', 0],
  ])('on %s waits for a person, who says %s', async (network, verdict, copies) => {
    await app.sandbox.fault(network, 'drop');
    const post = await saveDue(network, { media: [] });
    await app.runFor(DAY);
    const delivery = await post.delivery();
    expect(delivery).toMatchObject({ state: 'unconfirmed', url: expect.any(String) });
    expect((await user.attempt('POST /api/posts/:id/schedule', { params: post, body: {} })).status).toBe(409);
    await user.call('POST /api/posts/execute/:id', { params: post });
    expect(await post.copies()).toEqual([]);

    await user.call('POST /api/deliveries/:id/resolve', { params: delivery, body: { verdict } });
    await app.runFor(HOUR);
    expect((await post.delivery()).state).toBe('published');
    expect(await post.copies()).toHaveLength(copies);
  });

  it.each(['photo', 'video'])(
    'of a Facebook %s that is wrongly found absent ends as one post',
    async (kind) => {
      const find = vi
        .spyOn(app.services.networks.facebook.client.publisher, 'find')
        .mockResolvedValueOnce({ kind: 'not-sent' });
      await app.sandbox.fault('facebook', 'accept-then-drop');
      const media = kind === 'photo' ? pictures[0] : (await user.upload('a.mp4', await anyVideo())).id;
      const post = await saveDue('facebook', { media });
      await app.runFor(HOUR);
      find.mockRestore();
      expect((await post.delivery()).state).toBe('published');
      expect(await post.copies()).toHaveLength(1);
    },
  );

  it('is never called failed if the network falls silent after showing no post', async () => {
    await app.sandbox.fault('instagram', 'drop');
    const post = await saveDue('instagram');
    await app.runFor(MINUTE);
    const prepare = vi.spyOn(app.services.networks.instagram.client.publisher, 'prepare');
    prepare.mockRejectedValue(new NetworkError('unknown', 'Instagram did not answer.'));
    await app.runFor(3 * HOUR);
    prepare.mockRestore();
    expect(await post.delivery()).toMatchObject({
      state: 'unconfirmed',
      problem: expect.stringContaining('Tried 8 times'),
    });
  });

  it('on Instagram is settled by the container', async () => {
    await app.sandbox.fault('instagram', 'drop');
    const post = await saveDue('instagram');
    await app.runFor(HOUR);
    expect((await post.delivery()).state).toBe('published');
    expect(await post.copies()).toHaveLength(1);
  });

  it.each([uniqueText(), ''])("is not mistaken for another workspace's post of %j", async (text) => {
    const other = await app.connectedUser('facebook');
    await other.save({ platform: 'facebook', text, media: (await other.upload('a.jpg', await photo())).id });
    await app.runDue();
    await app.sandbox.fault('facebook', 'drop');
    const post = await saveDue('facebook', { text });
    await app.runFor(HOUR);
    await expectOwnCopy(post, text);
  });

  it('is not mistaken for an earlier post of the same text', async () => {
    const text = uniqueText();
    await saveDue('facebook', { text });
    await app.runDue();
    await app.sandbox.fault('facebook', 'drop');
    const second = await saveDue('facebook', { text });
    await app.runFor(HOUR);
    await expectOwnCopy(second, text);
  });
});

describe('never twice', () => {
  it('when execute and the worker race', async () => {
    const post = await saveDue('facebook');
    const execute = () => user.call('POST /api/posts/execute/:id', { params: post });
    const [first] = await Promise.all([execute(), execute(), execute(), app.runDue()]);
    expect(first).toMatchObject({ message: 'Posted to: Facebook.', post: { posted: true } });
    expect(await post.copies()).toHaveLength(1);
    expect((await user.attempt('POST /api/posts/:id/schedule', { params: post, body: {} })).status).toBe(409);
  });

  it('when everything after the publishing call fails, across a restart', async () => {
    const post = await saveDue('facebook');
    await app.services.db.execute(
      sql`alter table deliveries add constraint broken check (state <> 'published') not valid`,
    );
    await expect(app.runDue()).rejects.toThrow('Failed query');
    await app.services.db.execute(sql`alter table deliveries drop constraint broken`);
    await app.restart();
    await app.runFor(HOUR);
    expect(await post.delivery()).toMatchObject({ state: 'published', remoteId: expect.any(String) });
    expect(await post.copies()).toHaveLength(1);
  });

  it('when every notification throws', async () => {
    await app.services.db.execute(sql`alter table notices add constraint broken check (false) not valid`);
    async function failedPost() {
      await app.sandbox.fault('facebook', 'refuse');
      const post = await saveDue('facebook');
      await app.runDue();
      expect((await post.delivery()).state).toBe('failed');
      return post;
    }
    const [retried, left] = [await failedPost(), await failedPost()];
    await user.call('POST /api/posts/:id/retry', { params: retried });
    await app.runFor(HOUR);
    await app.services.db.execute(sql`alter table notices drop constraint broken`);
    expect(await retried.copies()).toHaveLength(1);

    const about = async ({ text }) =>
      (await user.call('GET /api/notices')).filter(({ body }) => body.includes(text));
    expect(await about(left)).toEqual([]);
    app.advance(MINUTE);
    await app.readEvents();
    expect(await about(left)).toMatchObject([{ title: 'A post to Facebook failed' }]);
    expect(await about(retried)).toEqual([]);
  });

  it('when reading the link throws every time', async () => {
    app.services.networks.facebook.client.publisher.link = () => Promise.reject(new Error('broken'));
    const post = await saveDue('facebook');
    await app.runFor(HOUR);
    await app.restart();
    await app.runFor(HOUR);
    expect(await post.delivery()).toMatchObject({
      state: 'published',
      remoteId: expect.any(String),
      url: expect.any(String),
    });
    expect(await post.copies()).toHaveLength(1);
  });

  it('when a stalled worker wakes after another took over', async () => {
    const post = await saveDue('x');
    const { id } = await post.delivery();
    const stalled = transitions(app.services, (await claimDeliveries(app.services, [id]))[0]);
    app.advance(MINUTE);
    await deliver(app.services, id);
    await expect(stalled.commitIntent(app.now())).rejects.toBeInstanceOf(LeaseLost);
    expect(await post.copies()).toHaveLength(1);
  });
});

describe('time', () => {
  it('execute leaves alone what is not due, and cancel stops it', async () => {
    const post = await saveDue('x', { scheduledTime: app.in(HOUR) });
    expect((await user.call('POST /api/posts/execute/:id', { params: post })).post.posted).toBe(false);
    await user.call('POST /api/posts/:id/cancel', { params: post });
    await app.runFor(2 * HOUR);
    expect(await post.copies()).toEqual([]);
  });

  it('shows a post as late after a short outage, and holds it after a long one', async () => {
    const [stale, recent] = [await saveDue('x'), await saveDue('x', { scheduledTime: app.in(7 * HOUR) })];
    app.advance(7 * HOUR + 2 * MINUTE);
    await app.runDue();
    expect(await recent.delivery()).toMatchObject({ state: 'published', late: true });
    expect(await stale.delivery()).toMatchObject({ state: 'scheduled', holds: ['late'] });
  });
});

describe('tokens', () => {
  it("spends X's refresh token once for posts that start together", async () => {
    const refreshes = async () => (await app.sandbox.send('calls')).x.refresh;
    app.advance(3 * HOUR);
    const before = await refreshes();
    const posts = [await saveDue('x'), await saveDue('x'), await saveDue('x')];
    await app.runDue();
    for (const post of posts) expect(await post.copies()).toHaveLength(1);
    expect((await refreshes()) - before).toBe(1);
  });

  it('refreshes when X refuses a token before its time', async () => {
    await app.sandbox.fault('x', 'expire-token');
    const post = await saveDue('x');
    await app.runDue();
    expect(await post.copies()).toHaveLength(1);
  });

  it("holds a channel's posts when its token dies, until it is reconnected", async () => {
    await app.sandbox.fault('facebook', 'expire-token');
    const [first, next] = [
      await saveDue('facebook'),
      await saveDue('facebook', { scheduledTime: app.in(HOUR) }),
    ];
    await app.runDue();
    for (const post of [first, next]) expect((await post.delivery()).holds).toEqual(['reconnect']);
    expect((await user.channels()).filter(({ needsReconnect }) => needsReconnect)).toMatchObject([
      { network: 'facebook' },
    ]);

    await user.connect('facebook');
    await app.runFor(HOUR);
    for (const post of [first, next]) expect(await post.copies()).toHaveLength(1);
  });

  it('finds a dead token by the daily check, before a post needs it, and says so once', async () => {
    const owner = await app.connectedUser('x');
    const post = await owner.save({ platform: 'x', text: uniqueText(), scheduledTime: app.in(3 * DAY) });
    vi.spyOn(app.services.networks.x.client.auth, 'refresh').mockRejectedValue(
      new NetworkError('reconnect', 'X has withdrawn the consent.'),
    );
    await checkChannels(app.services);
    expect((await owner.post(post.id)).status).toBe('scheduled');

    app.advance(DAY);
    await Promise.all([checkChannels(app.services), checkChannels(app.services)]);
    vi.restoreAllMocks();
    expect((await owner.post(post.id)).deliveries[0].holds).toEqual(['reconnect']);
    await app.readEvents();
    expect(await owner.call('GET /api/notices')).toMatchObject([
      { body: expect.stringContaining('X has withdrawn the consent.'), link: '/manageplatforms' },
    ]);
  });
});
