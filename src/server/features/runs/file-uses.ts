import { and, arrayOverlaps, countDistinct, eq, inArray, not } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { isSaved } from './filters.ts';
import { storeWording } from './store-draft.ts';
import { generatedPosts } from './tables.ts';

const showing = (workspaceId: string, mediaIds: string[]) =>
  and(
    eq(generatedPosts.workspaceId, workspaceId),
    arrayOverlaps(generatedPosts.mediaIds, mediaIds),
    inArray(generatedPosts.state, ['written', 'dropped']),
    not(isSaved),
  );

/** How many posts in review show one of these files. */
export async function countInReview(db: Db, workspaceId: string, mediaIds: string[]): Promise<number> {
  if (mediaIds.length === 0) return 0;
  const rows = await db
    .select({ ideas: countDistinct(generatedPosts.ideaId) })
    .from(generatedPosts)
    .where(and(showing(workspaceId, mediaIds), eq(generatedPosts.state, 'written')));
  return onlyRow(rows).ideas;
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
