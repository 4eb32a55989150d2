import { createHash, randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { after, DAY, MINUTE } from '../../src/domain/time/durations.ts';
import { followerCounts, postFigures } from '../../src/server/features/analytics/tables.ts';
import { channels } from '../../src/server/features/channels/tables.ts';
import { inboxItems } from '../../src/server/features/inbox/tables.ts';
import { deliveries, posts } from '../../src/server/features/posts/tables.ts';
import { workspaces } from '../../src/server/features/workspaces/tables.ts';
import type { Db } from '../../src/server/infra/db/database.ts';

/** A user with an account on each of these platforms, and ways to give those a past. */
export async function resultsOwner(app, ...platforms: string[]) {
  const user = await app.newUser();
  for (const platform of platforms) await user.connect(platform);
  const { db } = app.services;
  const accounts = (await user.call('GET /api/platforms')).channels;
  const idOn = (network: string) => accounts.find((account) => account.network === network).id;
  const [{ workspaceId }] = await db.select().from(channels).where(eq(channels.id, accounts[0].id));
  return {
    ...user,
    idOn,
    workspace: workspaceId,
    read: (call: string, query = {}) => user.call(`GET /api/analytics/${call}`, { query }),
    add: (network: string, ...results: object[]) => addResults(db, idOn(network), results),
    count: (network: string, day: string, followers: number) =>
      db
        .insert(followerCounts)
        .values({ workspaceId, channelId: idOn(network), day, followers, sandbox: true, readAt: app.now() }),
    moveTo: (timeZone: string) =>
      db.update(workspaces).set({ timeZone }).where(eq(workspaces.id, workspaceId)),
  };
}

/** Gives a channel a past: published posts with exactly these figures, read two days after `at`. */
export async function addResults(db: Db, channelId: string, results: any[]) {
  const [{ workspaceId, network }] = await db.select().from(channels).where(eq(channels.id, channelId));
  const rows = results.map(({ at, ...given }) => {
    const time = new Date(at);
    const ids = { workspaceId, channelId, postId: randomUUID(), deliveryId: randomUUID() };
    const times = { createdAt: time, scheduledAt: time, publishedAt: time, readAt: after(time, 2 * DAY) };
    const usual = { text: 'Fresh honey', type: 'promotional', format: 'text', generated: false };
    return {
      ...ids,
      ...times,
      ...usual,
      network,
      state: 'published',
      sandbox: true,
      derivable: true,
      ...given,
    };
  });
  await db.insert(posts).values(rows.map((row) => ({ ...row, id: row.postId })));
  await db.insert(deliveries).values(rows.map((row) => ({ ...row, id: row.deliveryId })));
  await db.insert(postFigures).values(rows);
  return rows;
}

/** Gives a published post questions that were answered after these minutes, or never for null. */
export async function addQuestions(db: Db, post: any, at: Date, waits: (number | null)[]) {
  const { workspaceId, channelId, network, postId, deliveryId } = post;
  const asked = {
    workspaceId,
    channelId,
    network,
    postId,
    deliveryId,
    sandbox: true,
    kind: 'comment',
    asks: ['price'],
  };
  const words = { remoteId: '', threadId: '', text: '', refuses: [], writtenAt: at, textAt: at, flagsAt: at };
  await db.insert(inboxItems).values(
    waits.map((wait) => ({
      ...asked,
      ...words,
      state: wait === null ? 'open' : 'answered',
      answeredAt: wait === null ? null : after(at, wait * MINUTE),
      gone: 'expired',
    })),
  );
}

/** Likes as they come: skewed, with one post in fifty going viral. The same seed gives the same likes. */
export function noisyLikes(seed: number) {
  let draws = 0;
  const random = () => createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  return (usual: number) => {
    const normal = Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
    return Math.round(usual * Math.exp(0.6 * normal) * (random() < 0.02 ? 30 : 1));
  };
}
