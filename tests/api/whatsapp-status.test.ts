import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { enrol } from '../../src/server/features/analytics/collector/enrol.ts';
import { channelReads } from '../../src/server/features/analytics/tables.ts';
import { claimTokenChecks } from '../../src/server/features/channels/token-checks.ts';
import { LEASE } from '../../src/server/features/posts/deliveries/lease.ts';
import { beginAttempts } from '../../src/server/features/publishing/attempt.ts';
import { deliver, runAttempt } from '../../src/server/features/publishing/deliver.ts';
import { createDispatcher } from '../../src/server/features/publishing/dispatcher.ts';
import { isPushService } from '../../src/server/integrations/push/push-services.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { picture } from '../support/pictures.ts';
import { putOnPlan } from '../support/plans.ts';
import { subscribe } from '../support/push.ts';

const app = testApp({ TRIAL_DAYS: '0' });

async function statusUser() {
  const user = await app.newUser();
  const { channelId } = await user.call('POST /api/whatsapp-status');
  return {
    ...user,
    channelId,
    saveStatus: (more = {}) =>
      user.save({ channelIds: [channelId], text: uniqueText(), scheduledTime: app.in(MINUTE), ...more }),
    reminders: async () => (await user.call('GET /api/notices')).filter(({ topic }) => topic === 'reminder'),
    mark: (id: string, shared = true) =>
      user.attempt('PUT /api/posts/:id/shared', { params: { id }, body: { shared } }),
  };
}

describe('the channel', () => {
  it('is no platform: not counted, not listed, and never asked for tokens or figures', async () => {
    const user = await statusUser();
    expect((await user.call('POST /api/whatsapp-status')).channelId).toBe(user.channelId);
    expect(await user.connect('Facebook')).toMatchObject({ connected: 'facebook' });
    expect((await user.attempt('POST /api/platforms/connect', { body: { platform: 'X' } })).status).toBe(402);
    expect(await user.call('GET /api/platforms')).toMatchObject({
      platforms: ['Facebook'],
      channels: [{ network: 'facebook', heldByPlan: false }],
      reminderChannels: [{ id: user.channelId, heldByPlan: false, needsReconnect: false }],
    });

    app.advance(2 * DAY);
    await enrol(app.services, 'all');
    expect((await claimTokenChecks(app.services, 10)).map(({ network }) => network)).toEqual(['facebook']);
    expect(await app.services.db.$count(channelReads)).toBe(1);
    await putOnPlan(app, user, 'creator');
    for (const key of ['GET /api/dashboard/followers', 'GET /api/analytics/overview'])
      expect(JSON.stringify(await user.call(key))).not.toContain(user.channelId);
  });

  it('refuses a text that is too long, and gives any image as a JPEG of a fitting size', async () => {
    const user = await statusUser();
    const { body } = await user.attempt('POST /api/save-post', {
      body: { channelIds: [user.channelId], text: 'a'.repeat(701) },
    });
    expect(body.message).toBe('Too long for WhatsApp Status: it counts 701 characters and allows 700.');

    const { id } = await user.upload('big.webp', await picture(2400, 1200).webp().toBuffer());
    const jpeg = Buffer.from(await user.call('GET /api/media/:id/for-status', { params: { id } }));
    expect(await sharp(jpeg).metadata()).toMatchObject({ format: 'jpeg', width: 1920, height: 960 });
  });
});

describe('a reminder', () => {
  it('comes on time and once, in the app, by mail and by push, whichever workers race or stall', async () => {
    const user = await statusUser();
    const browser = await subscribe(app, user);
    const { id, postText, deliveries } = await user.saveStatus();
    await app.runDue();
    expect(await user.reminders()).toEqual([]);

    app.advance(MINUTE);
    const [stalled] = await beginAttempts(app.services, [deliveries[0].id]);
    app.advance(LEASE);
    const workers = [createDispatcher(app.services), createDispatcher(app.services)];
    await Promise.all(workers.map((worker) => worker.round().then(worker.idle)));
    expect(await user.post(id)).toMatchObject({ status: 'reminded', posted: false });
    await runAttempt(stalled);
    await user.call('POST /api/posts/execute/:id', { params: { id } });
    await app.runFor(HOUR);

    const mail = (await app.mailTo(user.email)).filter(({ text }) => text.includes(postText));
    expect(mail).toMatchObject([{ text: expect.stringContaining(`/share/${id}`) }]);
    expect(await user.reminders()).toMatchObject([{ link: `/share/${id}` }]);
    expect(await browser.received()).toMatchObject([
      { body: expect.stringContaining(postText), link: expect.stringContaining(`/share/${id}?workspace=`) },
    ]);
    app.advance(HOUR);
    expect(await browser.received()).toHaveLength(1);
  });

  it('ends as shared by hand, never as published, beside a network that did publish', async () => {
    const user = await statusUser();
    await user.connect('Facebook');
    const [facebook] = await user.channels();
    const { id, postText } = await user.saveStatus({ channelIds: [user.channelId, facebook.id] });
    expect((await user.mark(id)).body.code).toBe('not_reminded');
    await app.runFor(MINUTE);
    expect(await user.call('GET /api/posts/scheduled', { query: { show: 'attention' } })).toMatchObject([
      { id },
    ]);

    for (const shared of [true, false, true, true]) expect((await user.mark(id, shared)).status).toBe(200);
    const post = await user.post(id);
    expect(post).toMatchObject({
      status: 'shared',
      posted: false,
      deliveries: [{ state: 'published' }, { state: 'shared', publishedAt: null, editable: false }],
    });
    expect(post.deliveries[1].log.map(({ outcome }) => outcome)).toEqual([
      'reminded',
      'shared',
      'decided',
      'shared',
    ]);
    expect(await app.sandbox.copiesOf(postText)).toHaveLength(1);
  });

  it.each([
    ['paused', (user) => user.call('PUT /api/posts/pause', { body: { paused: true } })],
    ['reconnect', (user) => user.call('DELETE /api/whatsapp-status')],
    ['approval', (user, id) => user.call('POST /api/posts/:id/ask-approval', { params: { id } })],
  ])('waits while it is held: %s', async (hold, cause) => {
    const user = await statusUser();
    const { id } = await user.saveStatus();
    await cause(user, id);
    await app.runFor(HOUR);
    expect((await user.post(id)).deliveries).toMatchObject([{ state: 'scheduled', holds: [hold] }]);
    expect(await user.reminders()).toEqual([]);
    expect((await user.mark(id)).status).toBe(409);

    await user.call('PUT /api/posts/pause', { body: { paused: false } });
    await user.call('POST /api/whatsapp-status');
    await app.runDue();
    expect(await user.reminders()).toHaveLength(hold === 'approval' ? 0 : 1);
  });

  it('comes once its post is approved', async () => {
    const user = await statusUser();
    const { id, version } = await user.saveStatus({ needsApproval: true });
    await app.runFor(MINUTE);
    expect(await user.reminders()).toEqual([]);
    await user.call('POST /api/approvals/approve', { body: { posts: [{ id, version }] } });
    await app.runDue();
    expect(await user.reminders()).toHaveLength(1);
    expect((await user.mark(id)).status).toBe(200);
  });

  it('is taken back when a change is asked for, and comes again on approval', async () => {
    const user = await statusUser();
    const { id } = await user.saveStatus();
    await app.runFor(MINUTE);
    await user.call('POST /api/posts/:id/request-changes', { params: { id }, body: { note: 'Wrong price' } });
    await app.runFor(HOUR);
    expect((await user.call('GET /api/approvals', { query: { show: 'changes' } })).posts).toMatchObject([
      { id, status: 'held' },
    ]);
    expect(await user.reminders()).toHaveLength(1);
    expect((await user.mark(id)).status).toBe(409);

    const { version } = await user.call('GET /api/posts/:id', { params: { id } });
    await user.call('POST /api/approvals/approve', { body: { posts: [{ id, version }] } });
    await app.runDue();
    expect(await user.reminders()).toHaveLength(2);
    expect((await user.mark(id)).status).toBe(200);
  });

  it('does not come for a post that was shared before a worker could tell of it', async () => {
    const user = await statusUser();
    const { id, deliveries } = await user.post((await user.saveStatus()).id);
    app.advance(MINUTE);
    await deliver(app.services, deliveries[0].id);
    expect((await user.mark(id)).status).toBe(200);
    await app.readEvents();
    expect(await user.reminders()).toEqual([]);
  });

  it('comes again for a new time', async () => {
    const user = await statusUser();
    const { id } = await user.saveStatus();
    await app.runFor(MINUTE);
    await user.call('POST /api/posts/:id/schedule', {
      params: { id },
      body: { scheduledTime: app.in(HOUR) },
    });
    await app.runFor(HOUR);
    expect(await user.reminders()).toHaveLength(2);
  });
});

describe('web push', () => {
  it('tries again after a fault, and forgets a subscription that is gone', async () => {
    const user = await statusUser();
    const flaky = await subscribe(app, user, [503]);
    await user.saveStatus();
    await app.runFor(MINUTE);
    expect(await flaky.received()).toEqual([]);
    app.advance(MINUTE);
    expect(await flaky.received()).toHaveLength(1);

    await subscribe(app, user, [410]);
    expect((await user.attempt('POST /api/push/test')).body.code).toBe('not_subscribed');
    expect((await user.call('GET /api/push')).subscribed).toBe(false);
  });

  it('stops when the session ends', async () => {
    const user = await statusUser();
    const browser = await subscribe(app, user);
    await user.call('POST /api/push/test');
    await user.saveStatus();
    await user.call('POST /api/auth/logout');
    await app.runFor(MINUTE);
    expect(await browser.received()).toMatchObject([{ title: 'Notifications work' }]);
  });

  it('refuses an address that is no push service, and a key that is no key', async () => {
    const user = await app.newUser();
    const { body } = await subscribe(app, user);
    const codeOf = async (change: object) =>
      (await user.attempt('PUT /api/push', { body: { ...body, ...change } })).body.code;
    for (const endpoint of [
      'words',
      `${app.origin}/api/health`,
      `${app.origin}/sandbox/push/../control/faults`,
    ])
      expect(await codeOf({ endpoint })).toBe('unknown_push_service');
    expect(await codeOf({ keys: { ...body.keys, p256dh: 'B'.repeat(87) } })).toBe('bad_key');
  });

  // Only the rule is asked; nothing is sent.
  it.each([
    ['https://fcm.googleapis.com/fcm/send/a', true],
    ['https://updates.push.services.mozilla.com/wpush/v2/a', true],
    ['https://web.push.apple.com/a', true],
    ['https://wns2-par02p.notify.windows.com/w/?token=a', true],
    ['http://fcm.googleapis.com/a', false],
    ['https://fcm.googleapis.com:8443/a', false],
    ['https://fcm.googleapis.com.example/a', false],
    ['https://fcm.googleapis.com@push.example/a', false],
    ['https://chapisha.example/sandbox/push/a', false],
  ])('on a live install, %s is a push service: %s', (endpoint, expected) => {
    const origin = 'https://chapisha.example';
    const live = { ...app.services.config, PUBLIC_URL: origin, SANDBOX: undefined };
    expect(isPushService(live, origin, endpoint)).toBe(expected);
  });
});
