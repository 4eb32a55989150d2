import { and, countDistinct, eq, notInArray, sql } from 'drizzle-orm';
import type { PostOptions } from '../../../domain/networks/post-content.ts';
import { FINISHED_STATES } from '../../../domain/posts/delivery.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { requireCover } from '../media/cover.ts';
import { deliveries } from './tables.ts';

export const hasCover = (workspaceId: string, mediaId: string) =>
  and(
    eq(deliveries.workspaceId, workspaceId),
    sql`${deliveries.options} ->> 'coverId' = ${mediaId.toLowerCase()}`,
  );

export async function requireCovers(db: Db, workspaceId: string, all: (PostOptions | null | undefined)[]) {
  for (const id of new Set(all.flatMap((options) => options?.coverId ?? [])))
    await requireCover(db, workspaceId, id);
}

/** How many posts that are still to go out have this picture as a reel's cover. */
export async function countCovered(db: Db, workspaceId: string, mediaId: string): Promise<number> {
  const rows = await db
    .select({ posts: countDistinct(deliveries.postId) })
    .from(deliveries)
    .where(and(hasCover(workspaceId, mediaId), notInArray(deliveries.state, FINISHED_STATES)));
  return onlyRow(rows).posts;
}
