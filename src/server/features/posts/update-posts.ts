import { eq, inArray, sql, type SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { posts } from './tables.ts';

/** After this, an edit or an approval that began from one of these posts as it was is refused. */
export async function nextVersion(db: Db, postIds: string[]): Promise<void> {
  await db
    .update(posts)
    .set({ version: sql`${posts.version} + 1` })
    .where(inArray(posts.id, postIds));
}

export async function setPostTime(db: Db, postId: string, scheduledAt: Date): Promise<void> {
  await db.update(posts).set({ scheduledAt }).where(eq(posts.id, postId));
}

/** Notes that these posts missed their present time for want of approval, so that it is told once. Gives them. */
export function markMissed(db: Db, postIds: SQLWrapper) {
  return db
    .update(posts)
    .set({ missedAt: sql`${posts.scheduledAt}` })
    .where(inArray(posts.id, postIds))
    .returning();
}
