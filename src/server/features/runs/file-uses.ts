import { and, arrayOverlaps, eq } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { isInReview, isUnsaved } from './filters.ts';
import { countIdeas } from './rows.ts';
import { storeWording } from './store-draft.ts';
import { generatedPosts } from './tables.ts';

const showing = (workspaceId: string, mediaIds: string[]) =>
  and(
    eq(generatedPosts.workspaceId, workspaceId),
    arrayOverlaps(generatedPosts.mediaIds, mediaIds),
    isInReview,
  );

/** How many posts in review show one of these files. */
export async function countInReview(db: Db, workspaceId: string, mediaIds: string[]): Promise<number> {
  if (mediaIds.length === 0) return 0;
  return countIdeas(db, and(showing(workspaceId, mediaIds), isUnsaved));
}

/** Takes a deleted file out of the posts in review, so that they can be saved without it or say what they lack. */
export async function forgetFile(db: Db, workspaceId: string, mediaId: string): Promise<void> {
  const wordings = await db
    .select()
    .from(generatedPosts)
    .where(showing(workspaceId, [mediaId]));
  for (const wording of wordings)
    await storeWording(db, wording, {
      mediaIds: wording.mediaIds.filter((id) => id !== mediaId.toLowerCase()),
    });
}
