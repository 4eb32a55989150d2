import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, describe, expect, it } from 'vitest';
import { MINUTE, SECOND } from '../../src/domain/time/durations.ts';
import { mailUnreadChats } from '../../src/server/features/support/chat-mail.ts';
import { sendInChat } from '../../src/server/features/support/chat.ts';
import { contactMessages, contactReplies, chatMessages } from '../../src/server/features/support/tables.ts';
import { testApp } from '../support/app.ts';
import { newOperator } from '../support/operator.ts';
import { newPayer } from '../support/payments.ts';
import { putOnPlan } from '../support/plans.ts';
import { join } from '../support/team.ts';

const SUPPORT_EMAIL = 'help@example.com';
const app = testApp({ SUPPORT_EMAIL, COMMUNITY_URL: 'https://example.com/forum' });
let operator;
beforeAll(async () => void (operator = await newOperator(app)));

async function customerOn(tier) {
  const user = await newPayer(app, { fullName: `On ${tier}` });
  await putOnPlan(app, user, tier);
  return {
    ...user,
    params: { id: user.userId },
    say: (text: string, key?: string) => user.call('POST /api/support/chat', { body: { text, key } }),
    chat: (query = {}) => user.call('GET /api/support/chat', { query }),
    write: (message: string) => user.attempt('POST /api/support/messages', { body: { message } }),
  };
}
const inbox = async () => (await operator.call('GET /api/admin/inbox')).rows;
const texts = ({ messages }) => messages.map(({ text }) => text);

describe('messages', () => {
  it('wait by priority, and each plan gets what it was sold', async () => {
    const visitor = { name: 'Visitor', email: 'visitor@example.com', message: 'Hello' };
    await app.visitor.call('POST /api/contact', { body: visitor });
    const answers = [];
    for (const tier of ['starter', 'solo', 'creator', 'business']) {
      app.advance(SECOND);
      const user = await customerOn(tier);
      const { level, communityUrl } = await user.call('GET /api/support');
      const chatted = await user.attempt('POST /api/support/chat', { body: { text: 'Hi' } });
      answers.push([level, (await user.write(tier)).status, chatted.status]);
      expect(communityUrl).toBe('https://example.com/forum');
    }
    expect(answers).toEqual([
      ['community', 402, 402],
      ['email', 200, 402],
      ['priority', 200, 402],
      ['chat', 200, 200],
    ]);
    expect((await inbox()).map(({ preview }) => preview)).toEqual([
      'Hi',
      'creator',
      'business',
      'solo',
      'Hello',
    ]);
    expect(await operator.call('GET /api/admin/waiting')).toEqual({ waiting: 5 });
    expect((await app.mailTo(SUPPORT_EMAIL)).map(({ subject }) => subject)).toEqual(
      expect.arrayContaining(['Contact form: On solo', '[Priority] Contact form: On creator']),
    );
  });

  it('are answered by mail and on the Support page, and can be deleted', async () => {
    const user = await customerOn('starter');
    const body = { name: 'Me', email: user.email, subject: 'Receipt', message: 'Where is it?' };
    await app.visitor.call('POST /api/contact', { body: { ...body, subject: 'Typed by anyone' } });
    await user.call('POST /api/contact', { body });
    const [params, ...others] = (await user.call('GET /api/support')).messages;
    expect(others).toEqual([]);

    await operator.call('POST /api/admin/messages/:id/replies', { params, body: { text: 'Under Billing.' } });
    expect((await app.mailTo(user.email)).at(-1)).toMatchObject({
      subject: 'Re: Receipt',
      text: expect.stringContaining('Under Billing.\n\nYou wrote:\n> Where is it?'),
    });
    expect((await user.call('GET /api/support')).messages).toMatchObject([
      { waiting: false, replies: [{ text: 'Under Billing.' }] },
    ]);
    await operator.call('DELETE /api/admin/messages/:id', { params });
    expect((await operator.attempt('GET /api/admin/messages/:id', { params })).status).toBe(404);
  });
});

describe('a chat', () => {
  it("comes with the best plan among a person's workspaces, whatever their role or the one open", async () => {
    const [owner, viewer] = [await customerOn('business'), await customerOn('starter')];
    const own = viewer.inWorkspace((await viewer.call('GET /api/workspaces')).workspaces[0].id);
    await join(owner, viewer, 'viewer');
    await viewer.say('From their workspace');
    await own.call('POST /api/support/chat', { body: { text: 'From mine' } });
    expect(texts(await viewer.chat())).toHaveLength(2);
    expect(texts(await owner.chat())).toEqual([]);
  });

  it('goes both ways, once per key, and shows what was read', async () => {
    const user = await customerOn('business');
    const { params } = user;
    const [first, repeated] = await Promise.all([user.say('Habari', 'k'), user.say('Habari', 'k')]);
    expect(repeated).toEqual(first);
    await operator.call('POST /api/admin/chats/:id/read', { params, body: { upTo: first.position } });
    const crossing = await user.say('One more thing');
    await operator.call('POST /api/admin/chats/:id', { params, body: { text: 'Karibu', key: 'k' } });

    const news = await user.chat({ after: first.position });
    expect(texts(news)).toEqual(['One more thing', 'Karibu']);
    expect(news.seenUpTo).toEqual(first.position);
    const waits = async () => (await inbox()).find(({ id }) => id === params.id).waiting;
    expect(await waits()).toBe(true);
    await operator.call('POST /api/admin/chats/:id/read', { params, body: { upTo: crossing.position } });
    await operator.call('POST /api/admin/chats/:id/close', { params });
    expect(await waits()).toBe(false);

    await putOnPlan(app, user, 'starter');
    expect(texts(await user.chat())).toHaveLength(3);
    expect(texts(await (await customerOn('business')).chat())).toEqual([]);
  });

  it('is read a page at a time, and refuses an empty or endless message', async () => {
    const user = await customerOn('business');
    for (let sent = 1; sent <= 52; sent += 1)
      await sendInChat(app.services, { userId: user.userId, side: 'support' }, { text: String(sent) });
    const newest = await user.chat();
    const earlier = await user.chat({ before: newest.messages[0].position });
    expect(texts(newest).at(-1)).toBe('52');
    expect(newest.hasEarlier).toBe(true);
    expect(texts(earlier)).toEqual(['1', '2']);
    expect(earlier.hasEarlier).toBe(false);
    await expect(user.say(' ')).rejects.toThrow('Message is required.');
    await expect(user.say('a'.repeat(2001))).rejects.toThrow('at most 2,000 characters');
  });

  it('mails a side that is away, once, and not one that read it', async () => {
    async function mailsAfterAMinute(address: string, words: string) {
      app.advance(MINUTE);
      await Promise.all([mailUnreadChats(app.services), mailUnreadChats(app.services)]);
      return (await app.mailTo(address)).filter(({ text }) => text.includes(words)).map(({ text }) => text);
    }
    const user = await customerOn('business');
    const reply = (text: string) =>
      operator.call('POST /api/admin/chats/:id', { params: user.params, body: { text } });
    await user.say('Anyone in?');
    await user.say('It is urgent');
    expect(await mailsAfterAMinute(SUPPORT_EMAIL, 'urgent')).toEqual([
      expect.stringMatching(/^Anyone in\?\n\nIt is urgent\n\n.*\/admin\?tab=inbox&chat=/),
    ]);
    expect((await user.chat()).presence).toEqual({ online: false, opensAt: null });
    await operator.call('GET /api/admin/waiting');
    expect((await user.chat()).presence.online).toBe(true);

    await user.call('POST /api/support/chat/read', { body: { upTo: (await reply('Here now')).position } });
    expect(await mailsAfterAMinute(user.email, 'Here now')).toEqual([]);
    await reply('All mended');
    expect(await mailsAfterAMinute(user.email, 'All mended')).toHaveLength(1);
  });
});

it('puts messages and chats in the data download, and deletes them with the account', async () => {
  const user = await customerOn('business');
  const { db } = app.services;
  const counts = () =>
    Promise.all([contactMessages, contactReplies, chatMessages].map((table) => db.$count(table)));
  const before = await counts();
  await user.write('By mail');
  await user.say('By chat');
  const [params] = (await user.call('GET /api/support')).messages;
  await operator.call('POST /api/admin/messages/:id/replies', { params, body: { text: 'A reply' } });

  const files = unzipSync(new Uint8Array(await user.call('GET /api/account/export')));
  const read = (table: string) => JSON.parse(strFromU8(files[`data/${table}.json`]));
  expect(['contact_messages', 'contact_replies', 'chat_messages'].map(read)).toMatchObject([
    [{ message: 'By mail' }],
    [{ text: 'A reply' }],
    [{ text: 'By chat' }],
  ]);
  await user.call('POST /api/account/delete', { body: { password: user.password } });
  expect(await counts()).toEqual(before);
});
