import type { FastifyRequest } from 'fastify';
import { withScratchFolder } from '../../infra/data-dir.ts';
import { checkAllowance } from '../billing/allowance.ts';
import type { Services } from '../services.ts';
import { galleryClaim } from './gallery-allowance.ts';
import type { Media } from './media.ts';
import { readImage } from './read-image.ts';
import { readVideo } from './read-video.ts';
import { receiveFiles, requireRoomForBody, type ReceivedFile } from './receive-files.ts';
import { storeMedia, type NewMedia } from './store-media.ts';
import { erasePosition } from './video-position.ts';
import { videoThumbnail } from './video-thumbnail.ts';

/** Streams a request's files to disk, checks each, and adds all of them to the gallery or none. */
export function uploadMedia(
  services: Services,
  workspaceId: string,
  request: FastifyRequest,
): Promise<Media[]> {
  return addToGallery(services, workspaceId, async (folder) => {
    await requireRoomForBody(folder, request.headers);
    return receiveFiles(request, folder);
  });
}

/** `receive` puts the files in a scratch folder. */
export async function addToGallery(
  services: Services,
  workspaceId: string,
  receive: (folder: string) => Promise<ReceivedFile[]>,
): Promise<Media[]> {
  await checkAllowance(services, galleryClaim(workspaceId, 1));
  return withScratchFolder(services.config.DATA_DIR, async (folder) => {
    const files: NewMedia[] = [];
    for (const file of await receive(folder)) files.push(await examine(services, workspaceId, file));
    return storeMedia(services, workspaceId, files);
  });
}

async function examine(
  services: Services,
  workspaceId: string,
  { format, ...file }: ReceivedFile,
): Promise<NewMedia> {
  const common = { name: file.name, kind: format.kind, origin: 'upload', altText: '' } as const;
  if (format.kind === 'image') return { ...common, ...(await readImage(workspaceId, { ...file, format })) };

  await erasePosition(file.path, format.mimeType);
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
