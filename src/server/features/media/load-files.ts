import { and, eq, inArray } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import type { Media } from './media.ts';
import { media } from './tables.ts';

/** Looks files up by id, leaving out any that has been deleted. */
export async function loadFiles(
  db: Db,
  workspaceId: string,
  ids: string[],
): Promise<(ids: string[]) => Media[]> {
  const found = await db
    .select()
    .from(media)
    .where(and(eq(media.workspaceId, workspaceId), inArray(media.id, [...new Set(ids)])));
  const byId = new Map(found.map((file) => [file.id, file]));
  return (wanted) => wanted.flatMap((id) => byId.get(id) ?? []);
}

/** These files in their order, without any that has been deleted. */
export async function filesAmong(db: Db, workspaceId: string, ids: string[]): Promise<Media[]> {
  return (await loadFiles(db, workspaceId, ids))(ids);
}
