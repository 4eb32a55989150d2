import { createHash, randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { after, DAY } from '../../src/domain/time.ts';
import { postFigures } from '../../src/server/features/analytics/tables.ts';
import { channels } from '../../src/server/features/channels/tables.ts';
import { deliveries, posts } from '../../src/server/features/posts/tables.ts';
import type { Db } from '../../src/server/infra/db/database.ts';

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
