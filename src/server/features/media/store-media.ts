import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import type { Services } from '../services.ts';
import { mediaFolder, originalKey, thumbnailKey } from './files.ts';
import type { Media } from './media.ts';
import { loadSharp } from './sharp.ts';
import { media } from './tables.ts';

const THUMBNAIL_SIDE = 480;

export interface NewMedia extends Omit<typeof media.$inferInsert, 'id' | 'workspaceId' | 'createdAt'> {
  /** A file's path, or the bytes. */
  content: string | Buffer;
}

/** Stores all the files or none. Rows come last, so that none ever lacks its file. */
export async function storeMedia(
  { db, storage, clock }: Services,
  workspaceId: string,
  files: NewMedia[],
): Promise<Media[]> {
  const sharp = await loadSharp();
  const items = files.map(({ content, ...row }) => ({
    content,
    row: { ...row, id: randomUUID(), workspaceId, createdAt: clock() },
  }));
  try {
    for (const { content, row } of items) {
      const thumbnail = sharp(content).resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, {
        fit: 'inside',
        withoutEnlargement: true,
      });
      await storage.put(thumbnailKey(row), await thumbnail.webp({ quality: 72 }).toBuffer());
      await storage.put(originalKey(row), typeof content === 'string' ? createReadStream(content) : content);
    }
    return await db
      .insert(media)
      .values(items.map(({ row }) => row))
      .returning();
  } catch (error) {
    await Promise.allSettled(items.map(({ row }) => storage.removeFolder(mediaFolder(row))));
    throw error;
  }
}
