import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { requireDiskRoom } from '../../infra/disk.ts';
import { reserve } from '../billing/allowance.ts';
import { inTransaction, type Services } from '../services.ts';
import { drawThumbnail } from './clean-image.ts';
import { mediaFolder, originalKey, thumbnailKey } from './files.ts';
import { galleryClaim } from './gallery-allowance.ts';
import { inLightTurn } from './image-turns.ts';
import type { Media } from './media.ts';
import { media } from './tables.ts';
import { fillingFolders } from './unfinished-media.ts';

export interface NewMedia extends Omit<typeof media.$inferInsert, 'id' | 'workspaceId' | 'createdAt'> {
  /** A file's path, or the bytes. */
  content: string | Buffer;
  /** A WebP. Without one, it is made of the content. */
  thumbnail?: Buffer;
}

/** Stores all the files or none. Rows come last, so that none ever lacks its file. */
export async function storeMedia(
  services: Services,
  workspaceId: string,
  files: NewMedia[],
): Promise<Media[]> {
  const { config, storage, clock } = services;
  const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
  if (!config.S3_BUCKET) await requireDiskRoom(config.DATA_DIR, bytes);
  const uploads = files.filter(({ origin }) => origin === 'upload').length;
  const items = files.map(({ content, thumbnail, ...row }) => ({
    content,
    thumbnail,
    row: { ...row, id: randomUUID(), workspaceId, createdAt: clock() },
  }));
  return fillingFolders(
    services,
    items.map(({ row }) => mediaFolder(row)),
    async () => {
      for (const { content, thumbnail, row } of items) {
        await storage.put(thumbnailKey(row), thumbnail ?? (await makeThumbnail(content)));
        await storage.put(
          originalKey(row),
          typeof content === 'string' ? createReadStream(content) : content,
        );
      }
      return inTransaction(services, async (inner) => {
        if (uploads > 0) await reserve(inner, galleryClaim(workspaceId, uploads));
        return inner.db
          .insert(media)
          .values(items.map(({ row }) => row))
          .returning();
      });
    },
  );
}

export const makeThumbnail = (image: string | Buffer) =>
  inLightTurn('thumbnails', () => drawThumbnail(image));
