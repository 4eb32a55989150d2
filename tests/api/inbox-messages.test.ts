import { beforeAll, describe, expect, it } from 'vitest';
import { inboxRulesOf } from '../../src/domain/networks/inbox.ts';
import { NETWORKS } from '../../src/domain/networks/network.ts';
import { HOUR } from '../../src/domain/time/durations.ts';
import { NoInboxAccess } from '../../src/server/integrations/networks/inbox.ts';
import { testApp } from '../support/app.ts';
import { openInboxClient } from '../support/inbox-client.ts';

const WITH_MESSAGES = NETWORKS.filter((network) => inboxRulesOf(network)?.messages);

const app = testApp();
const control = (name: string, body?: object) => app.sandbox.send(name, body);
const openInbox = (network: string, without?: string[]) => openInboxClient(app, network, without);

beforeAll(async () => {
  await control('quotas', { lifted: true });
  await control('visitors', { enabled: false });
});

describe.each(WITH_MESSAGES)('the messages of %s', (network) => {
  it("are read with the owner's own, under the visitor's id", async () => {
    const inbox = await openInbox(network);
    const { id, author } = await inbox.message('Mko wapi?', { attachment: 'image' });
    await control('answer', { id, text: 'Ruaka' });
    expect((await inbox.read()).entries).toMatchObject([
      { kind: 'message', remoteId: id, threadId: author.id, own: false, attachment: 'image' },
      { kind: 'message', text: 'Ruaka', threadId: author.id, own: true },
    ]);
  });

  it('are all read when many people write at once', async () => {
    const inbox = await openInbox(network);
    await Promise.all(Array.from({ length: 35 }, () => inbox.message('Bei?')));
    expect((await inbox.readAll()).size).toBe(35);
  });

  it('are answered within a day, and refused after it without asking for a reconnect', async () => {
    const inbox = await openInbox(network);
    await inbox.message('Bei?');
    const [reply, calledAt] = [
      { to: await inbox.addressOf('Bei?'), text: 'KES 500', private: true },
      app.now(),
    ];
    const { remoteId } = await inbox.call('reply', reply);
    expect(await inbox.call('findReply', reply, calledAt)).toEqual({
      remoteIds: [remoteId],
      safeToRepeat: false,
    });
    app.advance(24 * HOUR);
    await expect(inbox.call('reply', reply)).rejects.toMatchObject({
      remedy: 'rejected',
      message: expect.stringContaining('24 hours'),
    });
  });

  it('take one private reply to a comment', async () => {
    const inbox = await openInbox(network);
    const [reply, calledAt] = [{ to: await inbox.asked(), text: 'KES 500', private: true }, app.now()];
    expect(await inbox.call('findReply', reply, calledAt)).toEqual({ remoteIds: [], safeToRepeat: true });
    const { remoteId } = await inbox.call('reply', reply);
    expect(await inbox.call('findReply', reply, calledAt)).toEqual({
      remoteIds: [remoteId],
      safeToRepeat: false,
    });
    await expect(inbox.call('reply', reply)).rejects.toThrow('already had its one private reply');
  });

  it('are missing for an earlier connection, whose comments are still read', async () => {
    const inbox = await openInbox(network, [
      'pages_messaging',
      'instagram_manage_messages',
      'pages_manage_metadata',
    ]);
    const to = await inbox.asked();
    expect((await inbox.read()).lacks).toMatch(/^Reconnect .* messages\.$/);
    await expect(inbox.call('reply', { to, text: 'Hi', private: true })).rejects.toThrow(NoInboxAccess);
    await expect(inbox.call('subscribe')).rejects.toThrow(NoInboxAccess);
  });
});
