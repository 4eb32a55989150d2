import { and, arrayOverlaps, countDistinct, eq, inArray, not } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { inTransaction, type Services } from '../services.ts';
import { isSaved } from './filters.ts';
import { storeWording } from './store-draft.ts';
import { generatedPosts, runs } from './tables.ts';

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
export function forgetFile(outer: Services, workspaceId: string, mediaId: string): Promise<void> {
  return inTransaction(outer, async ({ db }) => {
    const which = showing(workspaceId, [mediaId]);
    const theirRuns = db.select({ id: generatedPosts.runId }).from(generatedPosts).where(which);
    await db
      .select({ id: runs.id })
      .from(runs)
      .where(inArray(runs.id, theirRuns))
      .orderBy(runs.id)
      .for('no key update');
    for (const wording of await db.select().from(generatedPosts).where(which))
      await storeWording(db, wording, {
        mediaIds: wording.mediaIds.filter((id) => id !== mediaId.toLowerCase()),
      });
  });
}
