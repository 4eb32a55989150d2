import { eq } from 'drizzle-orm';
import { expect, vi } from 'vitest';
import { MINUTE } from '../../src/domain/time/durations.ts';
import { channels } from '../../src/server/features/channels/tables.ts';
import { withChannel } from '../../src/server/features/channels/with-channel.ts';

/** A new account, with its inbox client and a post that was made in the network's own app. */
export async function openInboxClient(app, network: string, without: string[] = []) {
  const control = (name: string, body?: object) => app.sandbox.send(name, body);
  const user = await app.newUser();
  await control('consent', { auto: true, account: 'new', without });
  const { authorizeUrl } = await user.call('POST /api/platforms/connect', { body: { platform: network } });
  const back = (await fetch(authorizeUrl, { redirect: 'manual' })).headers.get('location');
  await fetch(back, { redirect: 'manual', headers: { cookie: user.cookie } });
  const [{ id }] = await user.channels();
  const channel = async () => (await app.services.db.select().from(channels).where(eq(channels.id, id)))[0];
  const account = (await channel()).remoteId;
  const post = await control('post', { network, account, text: 'Fresh honey' });
  let cursor = {};

  async function call(name: string, ...input: unknown[]) {
    app.advance(2 * MINUTE);
    return withChannel(app.services, await channel(), (connection) =>
      connection.client.inbox[name](connection.account, ...input, app.now()),
    );
  }
  async function read() {
    const reading = await call('read', cursor);
    cursor = JSON.parse(JSON.stringify(reading.cursor));
    const entries = reading.changes.flatMap((change) => change.entry ?? []);
    return { ...reading, entries, find: (text: string) => entries.find((entry) => entry.text === text) };
  }
  const comment = (text: string, more = {}) => control('comment', { postId: post.id, text, ...more });
  const addressOf = async (text: string) => {
    const entry = (await read()).find(text);
    return { ...entry, postId: entry.post?.remoteId ?? null };
  };
  return {
    user,
    account,
    post,
    call,
    read,
    comment,
    addressOf,
    message: (text: string, more = {}) => control('message', { network, account, text, ...more }),
    async readAll() {
      const readings = [await read()];
      while (readings.at(-1).more && readings.length < 10) readings.push(await read());
      expect(readings.at(-1).more).toBe(false);
      return new Set(readings.flatMap(({ entries }) => entries.map(({ remoteId }) => remoteId)));
    },
    async asked() {
      await comment('Bei gani?');
      return addressOf('Bei gani?');
    },
  };
}

/** Gives this answer in the network's place, to the calls whose address matches. */
export function answerInstead(pattern: RegExp, status: number, body: object, times = Infinity) {
  const real = globalThis.fetch;
  return vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation(async (url: any, init) =>
      pattern.test(String(url)) && (times -= 1) >= 0 ? Response.json(body, { status }) : real(url, init),
    );
}
