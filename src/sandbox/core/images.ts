import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sha256 } from './credentials.ts';
import type { World } from './world.ts';

type Image = { bytes: Buffer; format: string; width: number; height: number };
export type StoredImage = { file: string; type: string };

/** Identifies an image by its bytes, never by a name or a header. Undefined if it is not an image. */
export async function readImage(bytes: Buffer): Promise<Image | undefined> {
  const { default: sharp } = await import('sharp');
  try {
    const { format, autoOrient } = await sharp(bytes).metadata();
    return { bytes, format, ...autoOrient };
  } catch {
    return undefined;
  }
}

/** Files are named for their content, so a photo that is posted many times is kept once. */
export async function storeImage(world: World, { bytes, format }: Image): Promise<StoredImage> {
  const file = `${sha256(bytes).toString('hex')}.${format}`;
  const folder = mediaFolder(world);
  if (!existsSync(join(folder, file))) {
    const partial = join(folder, `${randomUUID()}.partial`);
    await mkdir(folder, { recursive: true });
    await writeFile(partial, bytes);
    await rename(partial, join(folder, file));
  }
  return { file, type: `image/${format}` };
}

export function mediaFolder(world: World): string {
  return join(world.dataDir, 'media');
}
