import { and, eq } from 'drizzle-orm';
import { generatedPosts } from '../features/generation/tables.ts';
import type { Db } from '../infra/db/database.ts';

/** The time that the generator suggested for one of the workspace's generated posts. */
export async function suggestedTimeOf(db: Db, workspaceId: string, id: string): Promise<Date | undefined> {
  const [row] = await db
    .select({ suggestedAt: generatedPosts.suggestedAt })
    .from(generatedPosts)
    .where(and(eq(generatedPosts.workspaceId, workspaceId), eq(generatedPosts.id, id)));
  return row?.suggestedAt;
}
