import http from 'node:http';
import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { inboxRulesOf, keepDaysOf } from '../../src/domain/networks/inbox.ts';
import { NETWORKS } from '../../src/domain/networks/network.ts';
import { DAY, HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { NoInboxAccess } from '../../src/server/integrations/networks/inbox.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { FORMATS, JPEG, MP4 } from '../support/formats.ts';
import { answerInstead, openInboxClient } from '../support/inbox-client.ts';
import { anyVideo, photo } from '../support/pictures.ts';

// Telegram pushes each comment once and tells of little else, so its own file tests it.
const WITH_INBOX = NETWORKS.filter((network) => inboxRulesOf(network) && network !== 'telegram');
const IDLE_CALLS = { facebook: 4, instagram: 3, x: 2, youtube: 1, bluesky: 2, linkedin: 3, threads: 3 };

const app = testApp();
const control = (name: string, body?: object) => app.sandbox.send(name, body);

beforeAll(async () => {
  await control('quotas', { lifted: true });
  await control('visitors', { enabled: false });
});
afterEach(() => vi.restoreAllMocks());

const nameOn = (network: string) => (network === 'linkedin' ? null : expect.any(String));
const openInbox = (network: string, without?: string[]) => openInboxClient(app, network, without);
const repliesOf = async (text: string) => (await control('replies')).filter((reply) => reply.text === text);
const stored = async (id: string) => (await control('comments')).find((comment) => comment.id === id);

describe.each(WITH_INBOX)('the inbox of %s', (network) => {
  it('reads a comment on a post that was made elsewhere, with its author and its post', async () => {
    const inbox = await openInbox(network);
    const { id, author } = await inbox.comment('Bei <gani> & wapi? 🍯');
    // Threads gives only a username.
    const authorId = network === 'threads' ? author.handle : author.id.replace(/.*:/, '');
    expect((await inbox.read()).entries).toMatchObject([
      {
        remoteId: id,
        text: 'Bei <gani> & wapi? 🍯',
        own: false,
        author: { id: expect.stringContaining(authorId), name: nameOn(network) },
        url: expect.stringContaining('/'),
        post: {
          remoteId: expect.stringContaining(inbox.post.key ?? inbox.post.id),
          text: 'Fresh honey',
          url: expect.stringContaining('/'),
        },
      },
    ]);
  });

  it("reads a new reply to an older comment, and the owner's answer as its own", async () => {
    const inbox = await openInbox(network);
    const first = await inbox.asked();
    await control('answer', { id: first.remoteId, text: 'KES 500' });
    await inbox.comment('Na delivery?', { parentId: first.remoteId });
    const { find } = await inbox.read();
    expect(find('KES 500')).toMatchObject({ own: true, threadId: first.threadId });
    expect(find('Na delivery?')).toMatchObject({ own: false, threadId: first.threadId });
  });

  it('makes few calls when nothing has changed, and keeps no words in its cursor', async () => {
    const inbox = await openInbox(network);
    await inbox.asked();
    await inbox.read();
    const calls = network === 'bluesky' ? vi.spyOn(http, 'request') : vi.spyOn(globalThis, 'fetch');
    const { cursor, more, billed } = await inbox.read();
    expect(calls).toHaveBeenCalledTimes(IDLE_CALLS[network]);
    expect(JSON.stringify(cursor)).not.toMatch(/Bei|honey/);
    expect(more).toBe(false);
    expect(billed?.posts ?? []).toEqual([]);
  });

  it('leaves out what is weeks old', async () => {
    const inbox = await openInbox(network);
    const time = app.in(-30 * DAY);
    const old = await control('post', { network, account: inbox.account, text: 'Old', time });
    await inbox.comment('Long ago', { postId: old.id, time: app.in(-20 * DAY) });
    const days = Math.min(5, keepDaysOf(network) - 1);
    await inbox.comment('Lately', { postId: old.id, time: app.in(-days * DAY) });
    expect((await inbox.read()).entries.map(({ text }) => text)).toEqual(['Lately']);
  });

  it('loses nothing of a flood, which takes several readings', async () => {
    const inbox = await openInbox(network);
    const count = {
      facebook: 410,
      instagram: 210,
      x: 45,
      youtube: 310,
      bluesky: 310,
      linkedin: 110,
      threads: 110,
    }[network];
    await Promise.all(Array.from({ length: count }, (_, index) => inbox.comment(`Bei ${index}?`)));
    expect((await inbox.readAll()).size).toBe(count);
  });

  it('notices that a comment was deleted', async () => {
    const inbox = await openInbox(network);
    const { remoteId, writtenAt, postId } = await inbox.asked();
    await control('delete', { id: remoteId });
    app.advance(DAY);
    const [change] = (await inbox.read()).changes;
    expect(change).toMatchObject(
      ['x', 'bluesky'].includes(network)
        ? { type: 'deleted', remoteId }
        : { type: 'listed', postId, remoteIds: [] },
    );
    expect(change.at > writtenAt).toBe(true);
  });

  it('notices an edit', async ({ skip }) => {
    skip(['x', 'bluesky'].includes(network), 'An edit there is a new post.');
    const inbox = await openInbox(network);
    const { remoteId } = await inbox.asked();
    await control('edit', { id: remoteId, text: 'Bei ya jumla?' });
    expect((await inbox.read()).find('Bei ya jumla?')).toMatchObject({ remoteId });
  });

  it('answers a reply in its thread, under the id that a reading then gives', async () => {
    const [inbox, text] = [await openInbox(network), uniqueText('KES 500')];
    const first = await inbox.asked();
    await inbox.comment('Na mimi?', { parentId: network === 'x' ? undefined : first.remoteId });
    const to = await inbox.addressOf('Na mimi?');
    const { remoteId } = await inbox.call('reply', { to, text, private: false });
    expect((await inbox.read()).find(text)).toMatchObject({ remoteId, own: true, threadId: first.threadId });
  });

  it('finds a reply whose answer was lost, and never calls a missing one safe to repeat', async ({
    skip,
  }) => {
    skip(network === 'bluesky', 'A reply there has a record key, which its own file tests.');
    const inbox = await openInbox(network);
    const reply = { to: await inbox.asked(), text: uniqueText('KES 500 & up'), private: false };
    const calledAt = app.now();
    expect(await inbox.call('findReply', reply, calledAt)).toMatchObject({
      remoteIds: [],
      safeToRepeat: false,
    });
    await app.sandbox.fault(network, 'accept-then-500');
    await expect(inbox.call('reply', reply)).rejects.toMatchObject({ remedy: 'unknown' });
    const [{ id }] = await repliesOf(reply.text);
    expect((await inbox.call('findReply', reply, calledAt)).remoteIds).toEqual([id]);
  });

  const acts = ['hide', 'like'].filter((act) => inboxRulesOf(network)[`${act}s`]);
  it.each(acts)('can %s, and undo it', async (act) => {
    const inbox = await openInbox(network);
    const to = await inbox.asked();
    for (const value of [true, false]) {
      await inbox.call(act, to, value);
      expect((await stored(to.remoteId))[act === 'hide' ? 'hidden' : 'liked']).toBe(value);
    }
  });

  const formats = Object.entries(FORMATS[network]).filter(
    ([name]) => !/story|GIF|link|carousel|short/.test(name),
  );
  it.each(formats)("names our %s by its delivery's id", async (_, [types, options]: any) => {
    const inbox = await openInbox(network);
    const files = {
      [JPEG]: async () => ['a.jpg', await photo()],
      [MP4]: async () => ['a.mp4', await anyVideo()],
    };
    const media = [];
    for (const type of types) media.push((await inbox.user.upload(...(await files[type]()))).id);
    const text = uniqueText();
    const { id } = await inbox.user.save({
      platform: network,
      text,
      media,
      options,
      scheduledTime: app.in(0),
    });
    await app.runFor(10 * MINUTE);
    await inbox.comment('Bei?', { postId: (await app.sandbox.copiesOf(text))[0].id });
    const to = await inbox.addressOf('Bei?');
    expect(to.postId).toBe((await inbox.user.post(id)).deliveries[0].remoteId);
    const { remoteId } = await inbox.call('reply', { to, text: 'KES 500', private: false });
    expect((await inbox.read()).find('KES 500').remoteId).toBe(remoteId);
  });
});

it.each([
  ['x', 'tweet.moderate.write', 'hide'],
  ['instagram', 'instagram_manage_engagement', 'like'],
  ['facebook', 'pages_manage_engagement', 'hide'],
])('%s without %s cannot %s, but needs no reconnect to publish', async (network, scope, act) => {
  const inbox = await openInbox(network, [scope]);
  await expect(inbox.call(act, await inbox.asked(), true)).rejects.toThrow(NoInboxAccess);
});

it("says how to turn on Instagram's access to messages", async () => {
  const inbox = await openInbox('instagram');
  await control('meta/page', { account: inbox.account, allowsInstagramMessages: false });
  expect((await inbox.read()).lacks).toContain('Allow access to messages');
});

it('reads all the replies of a long thread on YouTube', async () => {
  const inbox = await openInbox('youtube');
  const { remoteId: parentId } = await inbox.asked();
  for (let index = 0; index < 8; index += 1) await inbox.comment(`Na mimi ${index}`, { parentId });
  expect((await inbox.readAll()).size).toBe(9);
});

it('names all that X bills for a reading', async () => {
  const inbox = await openInbox('x');
  await control('answer', { id: (await inbox.comment('Bei?')).id, text: 'KES 500' });
  await control('mention', { account: inbox.account, text: 'Mko wapi?' });
  const before = await control('x/bill');
  const { billed } = await inbox.read();
  const now = await control('x/bill');
  expect(billed.posts).toHaveLength(now.postRead - before.postRead);
  expect(billed.users).toHaveLength(now.userRead - before.userRead);
});

it('keeps and counts the mentions that X has billed when a later call of the reading fails', async () => {
  const inbox = await openInbox('x');
  const { id } = await inbox.comment('Bei?');
  await control('answer', { id, text: 'KES 500' });
  const fault = answerInstead(/\/tweets\?/, 503, {});
  expect(await inbox.read()).toMatchObject({
    entries: [{ remoteId: id }],
    billed: { posts: [id] },
    lacks: expect.stringContaining('could not be read'),
  });
  fault.mockRestore();
  expect((await inbox.read()).entries).toMatchObject([{ text: 'KES 500', own: true }]);
});

it('pays X for only a week of mentions after a long break', async () => {
  const inbox = await openInbox('x');
  await inbox.asked();
  await control('mention', { account: inbox.account, text: 'Long ago' });
  app.advance(30 * DAY);
  const { id } = await control('mention', { account: inbox.account, text: 'Lately' });
  const { billed } = await inbox.read();
  // The first is looked up once more, to see whether it was deleted.
  expect(billed.posts).toEqual([id, expect.any(String)]);
});

it('does not take a reply on X for a lost post with the same words', async () => {
  const [inbox, text] = [await openInbox('x'), uniqueText()];
  await inbox.call('reply', { to: await inbox.asked(), text, private: false });
  await app.sandbox.fault('x', 'drop');
  const { id } = await inbox.user.save({ platform: 'x', text, scheduledTime: app.in(0) });
  await app.runFor(HOUR);
  expect((await inbox.user.post(id)).deliveries[0].state).toBe('unconfirmed');
});
