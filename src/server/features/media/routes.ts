import type { GalleryQuery } from '../../../contract/media.ts';
import type { UserActor } from '../access/actor.ts';
import { done, type Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { addFile } from './add-file.ts';
import { sendFile, thumbnailKey } from './files.ts';
import { listTags, searchGallery } from './gallery.ts';
import { getMedia, toMediaItem } from './media.ts';
import { sendOriginal } from './original.ts';
import { sendPublicFile } from './public-links.ts';
import { uploadMedia } from './upload-media.ts';
import { acceptFrame } from './video-thumbnail.ts';

export function mediaHandlers(services: Services) {
  const { db, storage } = services;
  const list = async ({ actor, query }: { actor: UserActor; query: GalleryQuery }) =>
    (await searchGallery(db, actor.workspace.id, query)).map(toMediaItem);

  return {
    'GET /api/media': list,
    'GET /api/media-gallery': list,

    async 'POST /api/media/upload'({ actor, request }) {
      const added = await uploadMedia(services, actor.workspace.id, request);
      return { ...done('Media uploaded!'), media: added.map(toMediaItem) };
    },

    'POST /api/media/add': async ({ actor, body }) => toMediaItem(await addFile(services, actor, body)),

    async 'GET /api/media/:id/file'({ actor, params, reply }) {
      const item = await getMedia(db, actor.workspace.id, params.id);
      return sendOriginal(storage, reply, item);
    },

    async 'GET /api/media/:id/thumbnail'({ actor, params, reply }) {
      const item = await getMedia(db, actor.workspace.id, params.id);
      const caching = item.needsThumbnail ? 'no-store' : undefined;
      return sendFile(storage, reply, thumbnailKey(item), 'image/webp', caching);
    },

    async 'PUT /api/media/:id/thumbnail'({ actor, params, body }) {
      const item = await getMedia(db, actor.workspace.id, params.id);
      await acceptFrame(services, item, Buffer.from(body.frame, 'base64'));
      return done('Saved.');
    },

    'GET /api/media/tags': ({ actor }) => listTags(db, actor.workspace.id),

    'GET /m/:link': async ({ params, reply }) => sendPublicFile(services, reply, params.link),
  } satisfies Partial<Handlers>;
}
