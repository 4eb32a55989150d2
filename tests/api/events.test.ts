// @module-tag postgres
import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/domain/time/durations.ts';
import { pruneEvents } from '../../src/server/features/events/delete-events.ts';
import { readEvents } from '../../src/server/features/events/read-events.ts';
import { recordEvent } from '../../src/server/features/events/record-event.ts';
import { inTransaction } from '../../src/server/features/services.ts';
import { testApp, uniqueText } from '../support/app.ts';
import { PASSWORD } from '../support/client.ts';

const app = testApp();

describe('events', () => {
  const typesOf = async ({ id }) =>
    (await app.rows(sql`select type from events where data ->> 'postId' = ${id} order by id`)).map(
      ({ type }) => type,
    );
  const reconnect = (problem) =>
    ({ type: 'channel.needs_reconnect', data: { channelId: randomUUID(), problem } }) as const;
  function reader(name, { refuses = '' } = {}) {
    const made = {
      name,
      refuses,
      seen: [] as string[],
      types: ['channel.needs_reconnect' as const],
      async read(_services, _workspaceId, events) {
        const problems = events.map(({ data }) => data.problem);
        if (problems.includes(made.refuses)) throw new Error('broken');
        made.seen.push(...problems);
      },
    };
    return made;
  }

  it('records one for each change of state, and none for a new time', async () => {
    const user = await app.connectedUser('x');
    const post = await user.save({ platform: 'x', text: uniqueText(), scheduledTime: app.in(HOUR) });
    for (const paused of [true, false]) await user.call('PUT /api/posts/pause', { body: { paused } });
    await user.call('POST /api/posts/:id/cancel', { params: post });
    await user.call('POST /api/posts/:id/schedule', { params: post, body: { scheduledTime: app.in(HOUR) } });
    await user.call('POST /api/posts/:id/schedule', { params: post, body: {} });
    await app.runDue();
    expect(await typesOf(post)).toEqual(
      ['scheduled', 'held', 'scheduled', 'cancelled', 'scheduled', 'sending', 'published'].map(
        (state) => `delivery.${state}`,
      ),
    );
  });

  it('gives each to each reader once, though two workers read and one reader fails on one', async () => {
    const { workspaceId } = await (await app.newUser()).whoAmI();
    for (const problem of ['a', 'b', 'c']) await recordEvent(app.services, workspaceId, reconnect(problem));
    const [sound, broken] = [reader('sound'), reader('broken', { refuses: 'b' })];
    const readTwice = () => Promise.all([1, 2].map(() => readEvents(app.services, [sound, broken])));
    await readTwice();
    expect(broken.seen).toEqual(['a', 'c']);
    broken.refuses = '';
    app.advance(MINUTE);
    await readTwice();
    expect(broken.seen).toEqual(['a', 'c', 'b']);
    expect(sound.seen).toEqual(['a', 'b', 'c']);
  });

  // The embedded database has one connection, so its commits are always in order.
  it.runIf(process.env.TEST_DATABASE_URL)('misses none that commits after a later one was read', async () => {
    const { workspaceId } = await (await app.newUser()).whoAmI();
    const one = reader('one');
    await inTransaction(app.services, async (slow) => {
      await recordEvent(slow, workspaceId, reconnect('first'));
      await recordEvent(app.services, workspaceId, reconnect('second'));
      await readEvents(app.services, [one]);
    });
    await readEvents(app.services, [one]);
    expect(one.seen).toEqual(['second', 'first']);
  });

  it('prunes old ones once they are read, and erases the rest with the account', async () => {
    const user = await app.connectedUser('x');
    const post = await user.save({ platform: 'x', text: uniqueText(), scheduledTime: app.in(HOUR) });
    await app.readEvents();
    await user.call('POST /api/posts/:id/cancel', { params: post });
    await pruneEvents(app.services.db, new Date(app.in(8 * DAY)));
    expect(await typesOf(post)).toEqual(['delivery.cancelled']);
    await user.call('POST /api/account/delete', { body: { password: PASSWORD } });
    expect(await typesOf(post)).toEqual([]);
  });
});
