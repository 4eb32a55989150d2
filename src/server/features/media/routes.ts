import { done, type Caller, type Handlers } from '../../infra/http/handlers.ts';
import type { Services } from '../services.ts';
import { originalKey, sendFile, thumbnailKey } from './files.ts';
import { getMedia, listGallery, toMediaItem } from './media.ts';
import { keyOfPublicLink } from './public-links.ts';
import { uploadMedia } from './upload-media.ts';

export function mediaHandlers(services: Services) {
  const { db, storage } = services;
  const list = async ({ caller }: { caller: Caller }) =>
    (await listGallery(db, caller.workspace.id)).map(toMediaItem);

  return {
    'GET /api/media': list,
    'GET /api/media-gallery': list,

    async 'POST /api/media/upload'({ caller, request }) {
      const added = await uploadMedia(services, caller.workspace.id, request);
      return { ...done('Media uploaded!'), media: added.map(toMediaItem) };
    },

    async 'GET /api/media/:id/file'({ caller, params, reply }) {
      const item = await getMedia(db, caller.workspace.id, params.id);
      return sendFile(storage, reply, originalKey(item), item.mimeType);
    },

    async 'GET /api/media/:id/thumbnail'({ caller, params, reply }) {
      const item = await getMedia(db, caller.workspace.id, params.id);
      return sendFile(storage, reply, thumbnailKey(item), 'image/webp');
    },

    'GET /m/:link': async ({ params, reply }) =>
      sendFile(storage, reply, keyOfPublicLink(services, params.link), 'image/jpeg'),
  } satisfies Partial<Handlers>;
}
