import { and, eq, inArray } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { ownedWorkspaces } from '../billing/limits.ts';
import { media } from './tables.ts';

export function countGalleryFiles(db: Db, ownerId: string): Promise<number> {
  return db.$count(
    media,
    and(inArray(media.workspaceId, ownedWorkspaces(db, ownerId)), eq(media.origin, 'upload')),
  );
}
