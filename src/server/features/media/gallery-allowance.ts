import { and, eq, inArray } from 'drizzle-orm';
import type { Db } from '../../infra/db/database.ts';
import { ownedWorkspaces } from '../workspaces/workspaces.ts';
import { media } from './tables.ts';

/** A claim on the owner's allowance for this many more gallery files. */
export function galleryClaim(workspaceId: string, count: number) {
  return { workspaceId, allowance: 'images', count, countHeld: countGalleryFiles } as const;
}

export function countGalleryFiles(db: Db, ownerId: string): Promise<number> {
  return db.$count(
    media,
    and(inArray(media.workspaceId, ownedWorkspaces(db, ownerId)), eq(media.origin, 'upload')),
  );
}
