import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import type { MediaItem } from '../../../contract/media.ts';
import { LAYOUTS, MAX_POSTER_WORDS, MOODS } from '../../../domain/posters/design.ts';
import { SHAPES } from '../../../domain/posters/shapes.ts';
import { thumbnailKey } from '../../features/media/files.ts';
import { resolveMedia, toMediaItem } from '../../features/media/media.ts';
import { anId, readingTool, writingTool, type ToolContext } from '../tool.ts';

const LISTED = 50;
const SHOWN = 8;

const file = z.looseObject({
  mediaId: z.string(),
  type: z.enum(['image', 'video']),
  name: z.string(),
  altText: z.string(),
  tags: z.array(z.string()),
  width: z.number(),
  height: z.number(),
});

const toFile = ({ id, type, name, altText, tags, width, height }: MediaItem) => ({
  mediaId: id,
  type,
  name,
  altText,
  tags,
  width,
  height,
});

async function showThumbnail({ services, actor, show }: ToolContext, { id }: MediaItem): Promise<void> {
  const opened = await services.storage.open(thumbnailKey({ id, workspaceId: actor.workspace.id }));
  if (opened) show(`mediaId ${id}:`, (await buffer(opened.stream)).toString('base64'));
}

const listPictures = readingTool({
  name: 'list_pictures',
  title: "List the gallery's pictures and videos",
  description: `The business's own photos and videos, newest first, ${LISTED} at a time. Prefer a real photo to a poster, and never guess from a file's name what it shows: look.`,
  scope: 'read',
  input: {
    search: z.string().max(100).optional().describe('Words that the name, alt text or tags must hold.'),
    media: z
      .array(anId('a post or a product'))
      .max(SHOWN)
      .optional()
      .describe("Show just these files, such as a post's poster, which the gallery does not list."),
    look: z
      .boolean()
      .default(false)
      .describe(`Also show small copies of them. The list is then ${SHOWN} at a time.`),
    offset: z.int().min(0).max(100_000).default(0),
  },
  output: { files: z.array(file), hasMore: z.boolean() },
  async run({ look, media, ...query }, context) {
    if (media) {
      const items = (await resolveMedia(context.services.db, context.actor.workspace.id, media)).map(
        toMediaItem,
      );
      for (const item of items) await showThumbnail(context, item);
      return { files: items.map(toFile), hasMore: false };
    }
    const limit = look ? SHOWN : LISTED;
    const found = await context.call('GET /api/media', { query: { ...query, limit: limit + 1 } });
    const listed = found.slice(0, limit);
    if (look) for (const item of listed) await showThumbnail(context, item);
    return { files: listed.map(toFile), hasMore: found.length > limit };
  },
});

const addPicture = writingTool(
  {
    name: 'add_picture',
    title: 'Add a picture to the gallery',
    description:
      "Adds a picture or a video that the user has the right to post, from a public address or from up to 3 MB of base64. It counts towards the plan's images. Use its mediaId in a post's media.",
    scope: 'draft',
    input: {
      url: z.string().optional().describe('The address of the file itself, and not of a page that shows it.'),
      base64: z.string().optional().describe('In place of url.'),
      name: z.string().optional(),
      altText: z
        .string()
        .optional()
        .describe('What it shows, for people who cannot see it. It is published.'),
    },
    output: { file },
    run: async (body, { call }) => ({ file: toFile(await call('POST /api/media/add', { body })) }),
  },
  { destructive: false, openWorld: true },
);

const line = (part: keyof typeof MAX_POSTER_WORDS, what: string) =>
  z.string().max(MAX_POSTER_WORDS[part]).describe(what);

const drawPoster = writingTool(
  {
    name: 'draw_poster',
    title: 'Draw a poster',
    description:
      "Sets a few words, and a photo if you give one, in the brand's colours with its name and logo, and shows you the result. It is free. Use its mediaId in a post's media; one that no post uses is deleted after two weeks.",
    scope: 'draft',
    input: {
      layout: z
        .enum(LAYOUTS)
        .describe(
          'offer, showcase and photo suit a product with a price; snapshot suits a photo with a caption.',
        ),
      headline: line('headline', 'Best under eight words.'),
      label: line('label', 'A word or two above the headline.').optional(),
      detail: line('detail', 'One short sentence.').optional(),
      badge: line('badge', 'A price, a discount or a date.').optional(),
      contact: line('contact', 'A phone number or a place, under the name.').optional(),
      photoId: anId('list_pictures or list_products').describe('The mediaId of a photo.').optional(),
      mood: z.enum(MOODS).default('brand').describe("Which of the brand's colours leads."),
      shape: z.enum(SHAPES).default('square'),
    },
    output: { file, warnings: z.array(z.string()) },
    async run({ layout, mood, shape, photoId, ...words }, context) {
      const body = { layout, mood, shape, photoId, words };
      const { warnings } = await context.call('POST /api/posters/preview', { body });
      const poster = await context.call('POST /api/posters', { body });
      await showThumbnail(context, poster);
      return { file: toFile(poster), warnings };
    },
  },
  { destructive: false, openWorld: false },
);

export const pictureTools = [listPictures, addPicture, drawPoster];
