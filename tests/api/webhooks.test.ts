import { sql } from 'drizzle-orm';
import { Webhook } from 'standardwebhooks';
import { describe, expect, it, vi } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/domain/time/durations.ts';
import { startWebhooks } from '../../src/server/features/webhooks/dispatcher.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { times } from '../support/at-once.ts';
import { newShop } from '../support/inbox.ts';
import { status, testReceiver } from '../support/receiver.ts';
import { join } from '../support/team.ts';
import { webhookControls } from '../support/webhooks.ts';

const receiver = testReceiver();
// It is never trusted, so nothing may reach it.
const insider = testReceiver();
const app = testApp(() => ({ TRUSTED_WEBHOOK_ORIGINS: receiver.origin }));

const { send, listen, seller } = webhookControls(app, receiver);

describe('events', () => {
  it('tell of a published post once, and only the webhooks that chose them', async () => {
    const [user, stranger] = [await app.connectedUser('Facebook'), await app.newUser()];
    const [hook, other, foreign] = [
      await listen(user, ['post.published']),
      await listen(user, ['post.failed']),
      await listen(stranger),
    ];
    const text = uniqueText('Asali 🍯 "safi"');
    const post = await user.save({ platform: 'Facebook', text, scheduledTime: 'now' });
    await app.runDue();
    await send();
    await send(HOUR);
    const { url, channelId, publishedAt } = (await user.post(post.id)).deliveries[0];
    expect(hook.received()).toMatchObject([
      {
        type: 'post.published',
        timestamp: publishedAt,
        data: { postId: post.id, network: 'facebook', channelId, text, url: app.origin + url, sandbox: true },
      },
    ]);
    expect(other.received()).toEqual([]);
    expect(foreign.received()).toEqual([]);
  });

  it('tell of a post that is held, fails or is unconfirmed, and of an account that needs reconnecting', async () => {
    const user = await app.newUser();
    await user.connect('Facebook', 'new');
    const hook = await listen(user);
    for (const fault of ['refuse', 'drop', 'expire-token']) {
      await app.sandbox.fault('facebook', fault);
      await user.save({ platform: 'Facebook', text: uniqueText(), scheduledTime: 'now' });
      await app.runFor(2 * HOUR);
    }
    await send();
    const byType = Object.fromEntries(hook.received().map(({ type, data }) => [type, data]));
    expect(byType).toMatchObject({
      'post.failed': { problem: expect.any(String) },
      'post.unconfirmed': { publishedAt: null },
      'post.held': { holds: ['reconnect'] },
      'channel.needs_reconnect': { network: 'facebook' },
    });
  });

  it('tell of approval being asked and decided', async () => {
    const user = await app.connectedUser('Facebook');
    const hook = await listen(user, ['approval.asked', 'approval.decided']);
    const post = await user.save({
      platform: 'Facebook',
      text: uniqueText(),
      scheduledTime: app.in(400 * DAY),
      needsApproval: true,
    });
    await send();
    await user.call('POST /api/approvals/approve', { body: { posts: [post] } });
    await send();
    expect(hook.received()).toMatchObject([
      { type: 'approval.asked', data: { postIds: [post.id], by: 'Test Owner', of: 'team' } },
      { type: 'approval.decided', data: { postIds: [post.id], verdict: 'approved' } },
    ]);
  });

  it('tell of a sale and of its undoing', async () => {
    const { user, sell, received } = await seller();
    const { sale } = await sell();
    await send();
    await user.call('DELETE /api/sales/:id', { params: sale });
    await send();
    const data = { saleId: sale.id, product: 'Honey', amount: 850 };
    expect(received()).toMatchObject([
      { type: 'sale.recorded', data },
      { type: 'sale.undone', data },
    ]);
  });

  it("carry a visitor's words, of which the log keeps no copy", async () => {
    const shop = await newShop(app);
    const hook = await listen(shop, ['inbox.received']);
    const { id } = await shop.comment('bei gani zambarau?');
    await send();
    expect(hook.received()).toMatchObject([
      { data: { itemId: id, text: 'bei gani zambarau?', postId: shop.ourPost.id } },
    ]);
    expect(JSON.stringify(await app.rows(sql`select * from webhook_messages`))).not.toContain('zambarau');
    await shop.call('POST /api/platforms/disconnect', { body: { platform: 'Facebook' } });
    expect(JSON.parse((await hook.log())[0].body).data).toMatchObject({ text: null, author: null });
  });
});

describe('a failing endpoint', () => {
  it('gets the same message again, after longer and longer waits', async () => {
    const { sell, answer, requests, log, view } = await seller();
    answer(status(500));
    await sell();
    const counts = [];
    for (const wait of [0, 4 * SECOND, 2 * SECOND, 4 * MINUTE, 2 * MINUTE]) {
      await send(wait);
      counts.push(requests().length);
    }
    expect(counts).toEqual([1, 1, 2, 2, 3]);
    expect(await log()).toMatchObject([{ state: 'waiting', attempts: 3, problem: 'It answered 500.' }]);
    answer(status(200));
    await send(HOUR);
    expect(new Set(requests().map(({ headers, body }) => headers['webhook-id'] + body)).size).toBe(1);
    expect(await log()).toMatchObject([{ state: 'delivered', attempts: 4, problem: null }]);
    expect(await view()).toMatchObject({ failingSince: null, waiting: 0 });
  });

  it('is left alone for as long as it asks, with new messages too', async () => {
    const { sell, answer, requests } = await seller();
    answer(status(429, { 'retry-after': '120' }));
    await sell();
    await send();
    answer(status(200));
    await sell();
    await send(119 * SECOND);
    expect(requests()).toHaveLength(1);
    await send(SECOND);
    expect(requests()).toHaveLength(3);
  });

  it('is switched off after three days, its owner is told, and nothing that waited is lost', async () => {
    const { user, sell, answer, params, view, log } = await seller();
    answer(status(500));
    await sell();
    for (const hours of [0, 1, 1, 1, 3, 6, 12, 16, 23]) await send(hours * HOUR);
    expect(await view()).toMatchObject({ off: null, waiting: 1 });
    await sell();
    await send(27 * HOUR);
    expect(await view()).toMatchObject({ off: 'failing', waiting: 1, failed: 1 });
    const { subject, text } = (await app.mailTo(user.email)).at(-1);
    expect(subject).toContain('A webhook was switched off');
    expect(text).not.toContain((await view()).url);

    answer(status(200));
    await user.call('PUT /api/webhooks/:id', { params, body: { on: true } });
    await user.call('POST /api/webhooks/:id/resend', { params });
    await send();
    expect((await log()).map(({ state }) => state)).toEqual(['delivered', 'delivered']);
  });

  it('is switched off at once by a 410', async () => {
    const { sell, answer, view } = await seller();
    answer(status(410));
    await sell();
    await send();
    expect((await view()).off).toBe('gone');
  });

  it('is not followed to where it redirects', async () => {
    const { user, answer, params } = await seller();
    answer(status(307, { location: `${receiver.origin}/elsewhere` }));
    const { state, problem } = await user.call('POST /api/webhooks/:id/test', { params });
    expect(state).toBe('failed');
    expect(problem).toEqual(expect.stringContaining('a redirect'));
    expect(receiver.sentTo('/elsewhere')).toEqual([]);
  });

  it('holds up no other by its silence, nor the stop, and loses nothing', { tags: 'postgres' }, async () => {
    const [first, quick] = [await seller(), await seller()];
    const silent = [first, ...(await times(9, () => listen(first.user)))];
    for (const { answer } of silent) answer(() => {});
    await first.sell();
    await app.readEvents();
    const stops = [startWebhooks(app.services), startWebhooks(app.services)];
    try {
      await vi.waitFor(() => expect(silent.flatMap(({ requests }) => requests())).toHaveLength(10), 10_000);
      await quick.sell();
      await app.readEvents();
      await vi.waitFor(() => expect(quick.requests()).toHaveLength(1), 10_000);
    } finally {
      await Promise.all(stops.map((stop) => stop()));
    }
    expect(first.requests()).toHaveLength(1);
    expect(await first.log()).toMatchObject([{ state: 'waiting', attempts: 0 }]);
    for (const { answer } of silent) answer(status(200));
    await send();
    expect(await first.log()).toMatchObject([{ state: 'delivered' }]);
  });
});

describe('a webhook', () => {
  it('is tested and sent a message again by hand, under the same id', async () => {
    const { user, params, requests, received } = await seller();
    const test = await user.call('POST /api/webhooks/:id/test', { params });
    expect(test).toMatchObject({ state: 'delivered', status: 204 });
    await user.call('POST /api/webhook-messages/:id/resend', { params: test });
    expect(received().map(({ type }) => type)).toEqual(['webhook.test', 'webhook.test']);
    expect(requests().map(({ headers }) => headers['webhook-id'])).toEqual([test.id, test.id]);
  });

  it('signs with its old secret too for a day, and keeps both encrypted', async () => {
    const { user, params, requests, secret: old } = await seller();
    const { secret } = await user.call('POST /api/webhooks/:id/secret', { params });
    async function verifiers() {
      await user.call('POST /api/webhooks/:id/test', { params });
      const { body, headers } = requests().at(-1);
      const verifying = [old, secret].map(async (one) => new Webhook(one).verify(body, headers));
      return (await Promise.allSettled(verifying)).map((result) => result.status);
    }
    expect(await verifiers()).toEqual(['fulfilled', 'fulfilled']);
    app.advance(DAY);
    expect(await verifiers()).toEqual(['rejected', 'fulfilled']);
    const kept = [
      await app.rows(sql`select * from webhooks`),
      await user.call('GET /api/webhooks'),
      app.logs,
    ];
    expect(JSON.stringify(kept)).not.toContain(secret.slice(6));
  });

  it('cannot lead to a private address, when it is saved or later', async () => {
    const { user, params } = await seller();
    const byName = insider.origin.replace('http://127.0.0.1', 'https://localhost');
    for (const url of [insider.origin, insider.origin.replace('127.0.0.1', '0x7f.1'), byName]) {
      const body = { url, events: ['post.failed'] };
      expect((await user.attempt('POST /api/webhooks', { body })).body.message).toContain('private address');
      expect((await user.attempt('PUT /api/webhooks/:id', { params, body })).status).toBe(400);
    }
    // As if its name had pointed elsewhere when it was saved.
    await app.rows(
      sql`update webhooks set url = ${insider.origin.replace('127.0.0.1', 'localhost')} where id = ${params.id}`,
    );
    expect((await user.call('POST /api/webhooks/:id/test', { params })).problem).toContain('private address');
    expect(insider.sentTo('/')).toEqual([]);
  });

  it('gets nothing once the teammate who set it up has left, until another takes it on', async () => {
    const owner = await app.newUser();
    const editor = await join(owner, await app.newUser(), 'editor');
    const theirs = await listen(editor);
    const { sell } = await seller(owner);
    await owner.call('DELETE /api/team/members/:id', { params: editor });
    await sell();
    await send();
    expect(theirs.requests()).toEqual([]);
    expect((await owner.call('GET /api/webhooks')).webhooks.map(({ off }) => off)).toContain('maker_left');
    await owner.call('PUT /api/webhooks/:id', { params: theirs.params, body: { on: true } });
    await send();
    expect(theirs.requests()).toHaveLength(1);
  });

  it("is switched off by a reset of its maker's password", async () => {
    const { user, params } = await seller();
    await app.visitor.call('POST /api/auth/forgot-password', { body: user });
    const [, token] = /reset-password\/(\S+)/.exec((await app.mailTo(user.email)).at(-1).text);
    await app.visitor.call('POST /api/auth/reset-password/:token', {
      params: { token },
      body: { newPassword: 'another long one' },
    });
    expect(await app.rows(sql`select off from webhooks where id = ${params.id}`)).toEqual([
      { off: 'password_reset' },
    ]);
  });

  it('forgets a message after 14 days, unless it still waits', { tags: 'postgres' }, async () => {
    const { sell, log } = await seller();
    await sell();
    await send();
    await sell();
    await app.readEvents();
    app.advance(15 * DAY);
    await app.runScheduled('upkeep');
    expect(await log()).toMatchObject([{ state: 'waiting' }]);
  });
});
