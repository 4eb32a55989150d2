import { and, desc, eq, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { listChannels } from '../../channels/channels.ts';
import type { Services } from '../../services.ts';
import { followerCounts } from '../tables.ts';

const earlier = alias(followerCounts, 'earlier');

export async function listFollowers({ db, networks }: Services, workspaceId: string) {
  const listed = (await listChannels(db, workspaceId)).map(async ({ id, network, name, sandbox }) => {
    const [latest] = await db
      .select({
        followers: followerCounts.followers,
        change: sql<number | null>`(${followerCounts.followers} - ${earlier.followers})::float8`,
      })
      .from(followerCounts)
      .leftJoin(earlier, and(eq(earlier.channelId, id), eq(earlier.day, sql`${followerCounts.day} - 7`)))
      .where(eq(followerCounts.channelId, id))
      .orderBy(desc(followerCounts.day))
      .limit(1);
    const weekChange = networks[network].client?.metrics.barsDerivedFigures ? null : (latest?.change ?? null);
    return { channelId: id, network, name, followers: latest?.followers ?? null, weekChange, sandbox };
  });
  return Promise.all(listed);
}
