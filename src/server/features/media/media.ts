import { and, desc, eq, inArray } from 'drizzle-orm';
import type { MediaItem } from '../../../contract/media.ts';
import type { Db } from '../../infra/db/database.ts';
import { AppError, badInput, notFound } from '../../infra/errors.ts';
import { media } from './tables.ts';

export type Media = typeof media.$inferSelect;

const ID_OR_URL =
  /(?:^|\/api\/media\/)([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?:$|\/(?:file|thumbnail)(?:$|\?))/;

export const inGallery = (workspaceId: string) =>
  and(eq(media.workspaceId, workspaceId), eq(media.origin, 'upload'));

export const ownFile = (workspaceId: string, id: string) =>
  and(eq(media.workspaceId, workspaceId), eq(media.id, id));

export function listGallery(db: Db, workspaceId: string): Promise<Media[]> {
  return db.select().from(media).where(inGallery(workspaceId)).orderBy(desc(media.createdAt), media.name);
}

export async function getMedia(db: Db, workspaceId: string, id: string): Promise<Media> {
  const [item] = await db.select().from(media).where(ownFile(workspaceId, id));
  if (!item) throw notFound('That file');
  return item;
}

/** The workspace's files that these ids or URLs name, in order and each once. No URL is ever fetched. */
export async function resolveMedia(db: Db, workspaceId: string, references: string[]): Promise<Media[]> {
  if (references.length === 0) return [];
  const ids = references.map((reference) => {
    const id = ID_OR_URL.exec(reference)?.[1];
    if (!id) throw badInput('bad_media', 'media must be the id or URL of a file in your gallery.');
    return id;
  });
  const found = await db
    .select()
    .from(media)
    .where(and(eq(media.workspaceId, workspaceId), inArray(media.id, ids)));
  return [...new Set(ids)].map((id) => {
    const item = found.find((one) => one.id === id);
    if (!item)
      throw new AppError(
        404,
        'not_found',
        'An attached file is not in your gallery. It may have been deleted.',
      );
    return item;
  });
}

export const mediaAddress = (workspaceId: string, id: string, part: string) =>
  `/api/media/${id}/${part}?workspace=${workspaceId}`;

export function toMediaItem(item: Media): MediaItem {
  const { id, name, altText, width, height, bytes, mimeType, durationMs, videoCodec, audioCodec, frameRate } =
    item;
  const facts = { width, height, bytes, mimeType, durationMs, videoCodec, audioCodec, frameRate };
  const address = (part: string) => mediaAddress(item.workspaceId, id, part);
  const urls = { url: address('file'), thumbnailUrl: address('thumbnail') };
  return {
    id,
    _id: id,
    name,
    type: item.kind,
    altText,
    tags: item.tags,
    needsThumbnail: item.needsThumbnail,
    ...urls,
    ...facts,
    createdAt: item.createdAt.toISOString(),
  };
}
