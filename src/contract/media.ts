import { z } from 'zod';
import { MAX_LINK_LENGTH } from '../domain/import/limits.ts';
import {
  MAX_ALT_TEXT_LENGTH,
  MAX_NAME_LENGTH,
  MAX_SEARCH_LENGTH,
  MAX_TAG_LENGTH,
  MAX_TAGS,
} from '../domain/media/limits.ts';
import { POST_STATUSES } from '../domain/posts/delivery.ts';
import {
  blankable,
  byId,
  done,
  id,
  instant,
  optionalText,
  outlet,
  requiredText,
  trimmedText,
  wholeNumber,
} from './fields.ts';
import type { Routes } from './route.ts';

export const mediaItem = z.object({
  id,
  _id: id,
  name: z.string(),
  type: z.enum(['image', 'video']),
  url: z.string(),
  thumbnailUrl: z.string(),
  altText: z.string(),
  tags: z.array(z.string()),
  needsThumbnail: z.boolean().describe('The thumbnail of this video is a placeholder.'),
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

const MAX_PAGE = 1000;

const count = (label: string, min: number, max: number) =>
  wholeNumber(min, max, `${label} must be a whole number from ${min} to ${max}.`);

const galleryQuery = z.object({
  search: optionalText('search', MAX_SEARCH_LENGTH).describe(
    'Words that the name, alt text or tags all hold.',
  ),
  tag: optionalText('tag', MAX_TAG_LENGTH),
  type: blankable(mediaItem.shape.type),
  limit: count('limit', 1, MAX_PAGE).default(MAX_PAGE),
  offset: count('offset', 0, 1_000_000).default(0),
});
export type GalleryQuery = z.output<typeof galleryQuery>;

const mediaDetails = z.object({
  name: requiredText('Name', MAX_NAME_LENGTH).optional(),
  altText: trimmedText('Alt text', MAX_ALT_TEXT_LENGTH).optional(),
  tags: z
    .array(optionalText('A tag', MAX_TAG_LENGTH), 'tags must be a list.')
    .max(MAX_TAGS, `A file can have at most ${MAX_TAGS} tags.`)
    .optional(),
});
export type MediaDetails = z.output<typeof mediaDetails>;

const mediaUse = z.object({
  id,
  text: z.string().describe("The post's first 200 characters."),
  status: z.enum(POST_STATUSES),
  networks: z.array(outlet),
  scheduledAt: instant,
  needsFile: z.boolean().describe('The post may still have to send the file.'),
});
export type MediaUse = z.infer<typeof mediaUse>;

const list = {
  summary: 'List the gallery, newest first',
  access: 'viewer',
  scope: 'read',
  query: galleryQuery,
  output: z.array(mediaItem),
} as const;

export const mediaRoutes = {
  'GET /api/media': list,
  'GET /api/media-gallery': list,
  'POST /api/media/upload': {
    summary: 'Add files to the gallery: all of them, or none',
    access: 'contributor',
    scope: 'draft',
    upload: 'media',
    output: done.extend({ media: z.array(mediaItem) }),
  },
  'POST /api/media/add': {
    summary: 'Add one file to the gallery, from a public address or from base64',
    access: 'contributor',
    scope: 'draft',
    body: mediaDetails
      .extend({
        url: z
          .string()
          .max(MAX_LINK_LENGTH)
          .optional()
          .describe('The address of the picture or video itself.'),
        base64: z.base64('must be the bytes of a file in base64, with no `data:` prefix').optional(),
      })
      .refine(({ url, base64 }) => !url !== !base64, 'Give either url or base64.'),
    output: mediaItem,
  },
  'GET /api/media/tags': {
    summary: "List the gallery's 100 most used tags",
    access: 'viewer',
    scope: 'read',
    output: z.array(z.string()),
  },
  'POST /api/media/auto-select': {
    summary: 'Pick the file that best matches a text, or else the least recently used',
    access: 'contributor',
    scope: 'draft',
    body: z.object({
      text: optionalText('text', 10_000),
      except: z.array(id).max(MAX_PAGE, `except can list at most ${MAX_PAGE} files.`).default([]),
    }),
    output: z.object({ media: mediaItem.nullable(), reason: z.string() }),
  },
  'PUT /api/media/:id': {
    summary: "Change a file's name, alt text or tags",
    access: 'contributor',
    scope: 'draft',
    params: byId,
    body: mediaDetails,
    output: mediaItem,
  },
  'GET /api/media/:id/posts': {
    summary: 'List up to 100 posts that use a file, those that still need it first',
    access: 'viewer',
    scope: 'read',
    params: byId,
    output: z.object({
      total: z.int(),
      needing: z.int(),
      posts: z.array(mediaUse),
      products: z.array(z.object({ id, name: z.string() })).describe('Those that have it as a photo.'),
      inReview: z.int().describe('Generated posts that show it and are not saved yet.'),
      asCover: z.int().describe('Posts still to go out that have it as the cover of a reel.'),
      onPosters: z
        .int()
        .describe('Posts, saved or in review, that are still to go out with a poster made from it.'),
      isLogo: z.boolean(),
    }),
  },
  'DELETE /api/media/:id': {
    summary: 'Delete a file. While posts need it, this is refused unless cancelPosts is true',
    access: 'editor',
    scope: 'publish',
    params: byId,
    query: z.object({
      cancelPosts: z.enum(['true', 'false'], 'cancelPosts must be true or false.').optional(),
    }),
    output: done.extend({ cancelledPosts: z.array(id) }),
  },
  'PUT /api/media/:id/thumbnail': {
    summary: "Replace a video's placeholder with a frame, given in base64",
    access: 'contributor',
    scope: 'draft',
    params: byId,
    body: z.object({ frame: optionalText('frame', 700_000) }),
    output: done,
  },
  'GET /api/media/:id/file': {
    summary: 'Download a file, or a range of it',
    access: 'viewer',
    scope: 'read',
    params: byId,
  },
  'GET /api/media/:id/thumbnail': {
    summary: "Download a file's thumbnail",
    access: 'viewer',
    scope: 'read',
    params: byId,
  },
  'GET /m/:link': {
    summary:
      'An image or a video fitted to a network, at the signed, expiring address from which that network fetches it',
    access: 'public',
    params: z.object({ link: z.string().max(300) }),
  },
} as const satisfies Routes;
