import { mkdir, mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyRequest } from 'fastify';
import { DAY } from '../../../domain/time.ts';
import { MAX_UPLOAD_BYTES } from '../../../domain/media-limits.ts';
import { requireDiskRoom } from '../../infra/disk.ts';
import { checkAllowance } from '../billing/allowance.ts';
import type { Services } from '../services.ts';
import { galleryClaim } from './gallery-allowance.ts';
import type { Media } from './media.ts';
import { readImage } from './read-image.ts';
import { readVideo } from './read-video.ts';
import { receiveFiles, type ReceivedFile } from './receive-files.ts';
import { storeMedia, type NewMedia } from './store-media.ts';
import { videoThumbnail } from './video-thumbnail.ts';

const PREFIX = 'upload-';

/** Streams a request's files to disk, checks each, and adds all of them to the gallery or none. */
export function uploadMedia(
  services: Services,
  workspaceId: string,
  request: FastifyRequest,
): Promise<Media[]> {
  return addToGallery(services, workspaceId, async (folder) => {
    const announced = Number(request.headers['content-length'] ?? 0);
    await requireDiskRoom(folder, Math.min(announced, MAX_UPLOAD_BYTES));
    return receiveFiles(request, folder);
  });
}

/** `receive` puts the files in a temporary folder. */
export async function addToGallery(
  services: Services,
  workspaceId: string,
  receive: (folder: string) => Promise<ReceivedFile[]>,
): Promise<Media[]> {
  await checkAllowance(services, galleryClaim(workspaceId, 1));
  const temporary = join(services.config.DATA_DIR, 'tmp');
  await mkdir(temporary, { recursive: true });
  await removeAbandoned(temporary);
  const folder = await mkdtemp(join(temporary, PREFIX));
  try {
    const files: NewMedia[] = [];
    for (const file of await receive(folder)) files.push(await examine(services, file));
    return await storeMedia(services, workspaceId, files);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function examine(services: Services, { format, ...file }: ReceivedFile): Promise<NewMedia> {
  const common = { name: file.name, kind: format.kind, origin: 'upload', altText: '' } as const;
  if (format.kind === 'image') return { ...common, ...(await readImage({ ...file, format })) };

  const video = await readVideo(file.path, file.name);
  const thumbnail = await videoThumbnail(services, { ...video, path: file.path, demuxer: format.demuxer });
  return {
    ...common,
    ...video,
    ...thumbnail,
    content: file.path,
    bytes: file.bytes,
    mimeType: format.mimeType,
  };
}

/** What a killed process left behind. File times are the machine's, so this goes by its clock. */
async function removeAbandoned(temporary: string): Promise<void> {
  for (const name of await readdir(temporary)) {
    const path = join(temporary, name);
    const found = name.startsWith(PREFIX) && (await stat(path).catch(() => undefined));
    if (found && found.mtimeMs < Date.now() - DAY) await rm(path, { recursive: true, force: true });
  }
}
