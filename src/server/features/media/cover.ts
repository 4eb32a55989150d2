import { and, eq } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { AppError } from '../../infra/errors.ts';
import { inGallery, type Media } from './media.ts';
import { media } from './tables.ts';

export const LOST_COVER =
  "The reel's cover is not a picture in your gallery. It may have been deleted. Choose another.";

export async function findCover(db: Db, workspaceId: string, id: string): Promise<Media | undefined> {
  const isPicture = and(inGallery(workspaceId), eq(media.id, id), eq(media.kind, 'image'));
  return (await db.select().from(media).where(isPicture))[0];
}

export async function requireCover(db: Db, workspaceId: string, id: string): Promise<void> {
  if (!(await findCover(db, workspaceId, id))) throw new AppError(404, 'not_found', LOST_COVER);
}
