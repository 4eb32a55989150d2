import { z } from 'zod';
import { byId, done, id, instant } from './fields.ts';
import type { Routes } from './route.ts';

export const mediaItem = z.object({
  id,
  _id: id,
  name: z.string(),
  type: z.enum(['image', 'video']),
  url: z.string(),
  thumbnailUrl: z.string(),
  altText: z.string(),
  width: z.int(),
  height: z.int(),
  bytes: z.int(),
  mimeType: z.string(),
  durationMs: z.int().nullable(),
  videoCodec: z.string().nullable(),
  audioCodec: z.string().nullable(),
  frameRate: z.number().nullable(),
  createdAt: instant,
});
export type MediaItem = z.infer<typeof mediaItem>;

const reference = z.string().max(500);

/** Gallery ids or URLs: one, a list, or none. */
export const mediaReferences = z
  .union([reference, z.array(reference).max(50)], 'media must be a gallery id or URL, or a list of up to 50.')
  .nullish()
  .transform((given) => [given ?? []].flat().filter((item) => item !== ''));

const list = {
  summary: 'List the gallery, newest first',
  access: 'user',
  output: z.array(mediaItem),
} as const;

export const mediaRoutes = {
  'GET /api/media': list,
  'GET /api/media-gallery': list,
  'POST /api/media/upload': {
    summary: 'Add files to the gallery: all of them, or none',
    access: 'user',
    upload: 'media',
    output: done.extend({ media: z.array(mediaItem) }),
  },
  'DELETE /api/media/:id': { summary: 'Delete a file', access: 'user', params: byId, output: done },
  'GET /api/media/:id/file': { summary: 'Download a file', access: 'user', params: byId },
  'GET /api/media/:id/thumbnail': { summary: "Download a file's thumbnail", access: 'user', params: byId },
  'GET /m/:link': {
    summary:
      'An image fitted to a network, at the signed, expiring address from which that network fetches it',
    access: 'public',
    params: z.object({ link: z.string().max(300) }),
  },
} as const satisfies Routes;
