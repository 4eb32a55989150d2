import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { queueAutomaticReply } from '../../src/server/features/inbox/automatic-reply.ts';
import { doubtRestoredReplies } from '../../src/server/features/inbox/replies/end-reply.ts';
import { withWorkspaceLock } from '../../src/server/features/workspaces/lock-workspace.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { newShop, repliesWith, runReplies } from '../support/inbox.ts';
import { addClient, join } from '../support/team.ts';

const app = testApp();
const answer = () => uniqueText('KES 850');
const copiesOf = async (text: string) => (await repliesWith(app, text)).length;

describe('sending once', () => {
  it.each(['Facebook', 'Instagram', 'YouTube'])(
    'replies on %s, and does not take the reply for an item',
    async (platform) => {
      const shop = await newShop(app, platform);
      const [item, text] = [await shop.comment('bei?'), answer()];
      expect((await shop.reply(item, { text })).body).toMatchObject({
        reply: { state: 'sent', by: 'Test Owner' },
        item: { state: 'answered' },
      });
      await shop.refresh();
      expect(await repliesWith(app, text)).toMatchObject([{ answers: item.remoteId, private: false }]);
      expect(await shop.list()).toMatchObject([{ id: item.id, replies: [{ text }] }]);
    },
  );

  it(
    'takes a repeated key or a double tap as one reply, and refuses a key with other words',
    { tags: 'postgres' },
    async () => {
      const shop = await newShop(app);
      const item = await shop.comment('bei?');
      for (const body of [{ text: answer(), idempotencyKey: 'one' }, { text: answer() }]) {
        const answers = [
          ...(await Promise.all([shop.reply(item, body), shop.reply(item, body)])),
          await shop.reply(item, body),
        ];
        expect(new Set(answers.map((one) => one.body.reply.id)).size).toBe(1);
        expect(await copiesOf(body.text)).toBe(1);
      }
      expect((await shop.reply(item, { text: answer(), idempotencyKey: 'one' })).body.code).toBe(
        'key_reused',
      );
    },
  );

  it.each([
    ['accept-then-drop', 'sent', 1],
    ['accept-then-500', 'sent', 1],
    ['rate-limit', 'sent', 1],
    ['drop', 'unconfirmed', 0],
  ])('ends the fault %s as %s, in public and in private', async (fault, state, copies) => {
    const shop = await newShop(app);
    for (const item of [await shop.comment('bei?'), await shop.message('how much')]) {
      const text = answer();
      await app.sandbox.fault('facebook', fault);
      await shop.reply(item, { text });
      await runReplies(app, 2 * HOUR);
      expect(await copiesOf(text)).toBe(copies);
      expect(await shop.item(item)).toMatchObject({
        state: copies ? 'answered' : 'open',
        replies: [{ state }],
      });
    }
    const doubts = (await shop.notices()).filter(({ title }) => title === 'Did your reply reach Facebook?');
    expect(doubts).toHaveLength(copies ? 0 : 2);
  });

  it('opens the item again when the network refuses, and lets the same key try again', async () => {
    const shop = await newShop(app);
    const [item, body] = [await shop.comment('bei?'), { text: answer(), idempotencyKey: 'again' }];
    await app.sandbox.fault('facebook', 'refuse');
    expect(await shop.reply(item, body)).toMatchObject({ status: 409, body: { code: 'reply_failed' } });
    expect(await shop.item(item)).toMatchObject({ state: 'open', replies: [{ state: 'failed' }] });
    expect(await shop.notices()).toContainEqual(
      expect.objectContaining({ title: 'A reply on Facebook was not sent' }),
    );
    expect((await shop.reply(item, body)).body.item.replies).toMatchObject([{ state: 'sent' }]);
  });

  it('has a dead token checked at once, so that its owner is asked to reconnect', async () => {
    const shop = await newShop(app);
    const item = await shop.comment('bei?');
    await app.sandbox.fault('facebook', 'expire-token');
    expect((await shop.reply(item, { text: answer() })).body.code).toBe('reply_failed');
    await app.runScheduled('check-tokens');
    expect(await shop.channels()).toMatchObject([{ needsReconnect: true }]);
  });

  it('finds a reply whose sender was killed after the call', async () => {
    const shop = await newShop(app);
    const [item, text] = [await shop.comment('bei?'), answer()];
    await shop.reply(item, { text });
    await app.rows(
      sql`update inbox_replies set state = 'sending', remote_id = null, due_at = ${app.in(MINUTE)} where item_id = ${item.id}`,
    );
    await runReplies(app, HOUR);
    expect((await shop.item(item)).replies).toMatchObject([{ state: 'sent' }]);
    expect(await copiesOf(text)).toBe(1);
  });

  it('shows as open an item whose waiting reply was lost to a disconnect', async () => {
    const shop = await newShop(app);
    const item = await shop.comment('bei?');
    await app.sandbox.fault('facebook', 'rate-limit');
    await shop.reply(item, { text: answer() });
    await shop.call('POST /api/platforms/disconnect', { body: { platform: 'Facebook' } });
    await shop.connect('Facebook', shop.account);
    await shop.refresh();
    expect(await shop.item(item)).toMatchObject({ state: 'open', replies: [] });
  });

  it('sends nothing that a restored backup had waiting, and settles it when the network shows it', async () => {
    const shop = await newShop(app);
    const [item, text] = [await shop.comment('bei?'), answer()];
    await app.sandbox.fault('facebook', 'rate-limit');
    await shop.reply(item, { text });
    await doubtRestoredReplies(app.services.db);
    await runReplies(app, 2 * HOUR);
    expect(await copiesOf(text)).toBe(0);
    expect(await shop.item(item)).toMatchObject({ state: 'open', replies: [{ state: 'unconfirmed' }] });

    await shop.happen('answer', { id: item.remoteId, text });
    expect(await shop.item(item)).toMatchObject({
      state: 'answered',
      replies: [{ state: 'sent', by: 'Test Owner' }],
    });
  });
});

describe("the networks' limits", () => {
  it("counts a message's 24 hours from the person's last one, and answers their earlier ones too", async () => {
    const shop = await newShop(app, 'Instagram');
    const first = await shop.message('Hello', { author: 'Sample Kamau' });
    app.advance(DAY);
    expect((await shop.item(first)).whyNoReply).toContain('24 hours');
    expect((await shop.reply(first, { text: answer() })).body.code).toBe('window_closed');

    const second = await shop.message('bei?', { author: 'Sample Kamau' });
    expect((await shop.item(first)).can.replyPrivately).toEqual({ until: app.in(DAY) });
    expect((await shop.reply(second, { text: '🍯'.repeat(251) })).body).toMatchObject({
      code: 'too_long',
      message: expect.stringContaining('1,004'),
    });
    expect((await shop.reply(second, { text: answer() })).body.reply).toMatchObject({
      state: 'sent',
      private: true,
    });
    expect(await shop.list({ state: 'open' })).toEqual([]);
  });

  it("keeps one channel from using up the site's YouTube quota", async () => {
    const shop = await newShop(app, 'YouTube');
    const item = await shop.comment('bei?');
    const hide = () => shop.attempt('PUT /api/inbox/:id', { params: item, body: { hidden: false } });
    for (let count = 0; count < 40; count += 1) await hide();
    for (const refused of [await hide(), await shop.reply(item, { text: answer() })])
      expect(refused).toMatchObject({
        status: 409,
        body: { message: expect.stringContaining('40 replies') },
      });
    app.advance(DAY);
    expect((await shop.reply(item, { text: answer() })).status).toBe(200);
  });

  it('allows one private reply to a comment, within 7 days', async () => {
    const shop = await newShop(app);
    const [item, late, text] = [await shop.comment('bei?'), await shop.comment('hm'), answer()];
    await app.sandbox.fault('facebook', 'drop');
    await shop.reply(item, { text, private: true });
    await runReplies(app, HOUR);
    expect(await repliesWith(app, text)).toMatchObject([{ private: true, answers: item.remoteId }]);
    expect((await shop.reply(item, { text: answer(), private: true })).body.code).toBe(
      'already_replied_privately',
    );

    app.advance(7 * DAY);
    expect((await shop.item(late)).can).toMatchObject({ reply: { until: null }, replyPrivately: null });
    expect((await shop.reply(late, { text, private: true })).body.code).toBe('window_closed');
  });
});

it('warns a teammate before two people answer', { tags: 'postgres' }, async () => {
  const shop = await newShop(app);
  const editor = await join(shop, await app.newUser({ fullName: 'Sample Editor' }), 'editor');
  const item = await shop.comment('bei?');
  await editor.call('POST /api/inbox/:id/answering', { params: item });
  expect((await shop.call('POST /api/inbox/:id/answering', { params: item })).item.answering).toBe(
    'Sample Editor',
  );
  expect((await shop.reply(item, { text: answer() })).body).toMatchObject({
    code: 'teammate_answering',
    message: 'Sample Editor is answering this now.',
  });

  app.advance(MINUTE);
  const both = await Promise.all([shop, editor].map((who) => shop.reply(item, { text: answer() }, who)));
  expect(both.map(({ body }) => body.code).filter(Boolean)).toEqual(['teammate_answered']);
  const second = both[0].status === 200 ? editor : shop;
  for (const anyway of [true, undefined])
    expect((await shop.reply(item, { text: answer(), anyway }, second)).status).toBe(200);
});

describe('automatic replies', () => {
  const turnOn = (user) => user.call('PUT /api/inbox/settings', { body: { autoAnswer: true } });
  const offer = ({ workspaceId }, { id }, text = answer()) =>
    withWorkspaceLock(app.services, workspaceId, (services) => queueAutomaticReply(services, id, text));

  it('go once to a person for a post, even from two workspaces', { tags: 'postgres' }, async () => {
    const shop = await newShop(app);
    const other = await addClient(shop, 'Same Page');
    await other.connect('Facebook', shop.account);
    await Promise.all([turnOn(shop), turnOn(other)]);
    const [item, text] = [await shop.comment('bei?', { author: 'Sample Njeri' }), answer()];
    await other.call('POST /api/inbox/refresh');
    const [copy] = (await other.call('GET /api/inbox')).items;

    expect(await offer(shop, item, text)).toBe(true);
    expect(await offer(other, copy, text)).toBe(false);
    await app.runJobs('send-reply');
    expect(await copiesOf(text)).toBe(1);
    expect((await shop.item(item)).replies).toMatchObject([{ state: 'sent', automatic: true, by: null }]);
    expect(await offer(shop, await shop.comment('how much', { author: 'Sample Njeri' }))).toBe(false);

    await shop.message('My order is late', { author: 'Sample Njeri' });
    expect(await offer(shop, await shop.message('hm', { author: 'Sample Njeri' }))).toBe(true);
    await app.runJobs('send-reply');
    expect(await shop.list({ kind: 'message', state: 'open' })).toMatchObject([{ text: 'My order is late' }]);
  });

  it('never go to X, whose rules forbid them', async () => {
    const shop = await newShop(app, 'X');
    const read = { channelId: shop.channelId, on: true };
    await shop.call('PUT /api/inbox/settings', { body: { autoAnswer: true, read } });
    const item = await shop.comment('bei?');
    expect(item.state).toBe('open');
    expect(await offer(shop, item)).toBe(false);
  });

  it.each([
    ['answer', { text: 'It is 850' }],
    ['hide', {}],
  ])("are not sent after the owner's own %s while they waited", async (control, more) => {
    const shop = await newShop(app);
    await turnOn(shop);
    const [item, text] = [await shop.comment('bei?'), answer()];
    await offer(shop, item, text);
    await shop.happen(control, { id: item.remoteId, ...more });
    await app.runJobs('send-reply');
    expect(await copiesOf(text)).toBe(0);
  });

  it('are left to a person once they have waited long enough for a price to change', async () => {
    const shop = await newShop(app);
    await turnOn(shop);
    const [item, text] = [await shop.comment('bei?'), answer()];
    expect(await offer(shop, item, text)).toBe(true);
    app.advance(3 * MINUTE);
    await app.runJobs('send-reply');
    expect(await copiesOf(text)).toBe(0);
    expect(await shop.item(item)).toMatchObject({ state: 'open', replies: [] });
  });

  it('leave alone what is older than the setting, stale, being answered or our own, and stop on a pause', async () => {
    const shop = await newShop(app);
    const before = await shop.comment('bei?');
    expect(await offer(shop, before)).toBe(false);
    app.advance(MINUTE);
    await turnOn(shop);
    const stale = await shop.comment('hm');
    expect(await offer(shop, before)).toBe(false);
    app.advance(2 * HOUR);
    const taken = await shop.comment('how much');
    await shop.call('POST /api/inbox/:id/answering', { params: taken });
    const [{ name }] = await shop.channels();
    for (const item of [stale, taken, await shop.comment('price?', { author: name })])
      expect(await offer(shop, item)).toBe(false);

    const [item, text] = [await shop.comment('bei gani'), answer()];
    expect(await offer(shop, item, text)).toBe(true);
    await shop.call('PUT /api/posts/pause', { body: { paused: true } });
    await app.runJobs('send-reply');
    expect(await copiesOf(text)).toBe(0);
    expect(await shop.item(item)).toMatchObject({ state: 'open', replies: [] });
  });
});
