import { z } from 'zod';
import { MIN_CROP } from '../domain/posters/crop.ts';
import { LAYOUTS, MAX_PICTURE_PROMPT_LENGTH, MAX_POSTER_WORDS, MOODS } from '../domain/posters/design.ts';
import { SHAPES } from '../domain/posters/shapes.ts';
import { id, network, optionalText, requiredText } from './fields.ts';
import { mediaItem } from './media.ts';
import type { Routes } from './route.ts';

const oneOf = <const Options extends readonly string[]>(name: string, options: Options) =>
  z.enum(options, `${name} must be one of: ${options.join(', ')}.`);

const words = z.object({
  label: optionalText('Label', MAX_POSTER_WORDS.label),
  headline: requiredText('Headline', MAX_POSTER_WORDS.headline),
  detail: optionalText('Details', MAX_POSTER_WORDS.detail),
  badge: optionalText('Price or date', MAX_POSTER_WORDS.badge),
  contact: optionalText('Contact line', MAX_POSTER_WORDS.contact),
});

const badCrop = `crop needs x, y, width and height as shares of the photo, from 0 to 1, with sides of ${MIN_CROP} or more. It must lie inside the photo.`;
const share = (least: number) => z.number(badCrop).min(least, badCrop).max(1, badCrop);
// A little over 1, for sums of rounded shares.
const FAR_EDGE = 1.001;

const crop = z
  .object({ x: share(0), y: share(0), width: share(MIN_CROP), height: share(MIN_CROP) }, badCrop)
  .refine(({ x, y, width, height }) => x + width <= FAR_EDGE && y + height <= FAR_EDGE, badCrop)
  .describe('The part of the photo to show, in shares of its sides from the top left. Default: all of it.');

const posterInput = z.object({
  layout: oneOf('layout', LAYOUTS),
  mood: oneOf('mood', MOODS).default('brand'),
  words,
  photoId: id.nullish(),
  crop: crop.nullish(),
  shape: oneOf('shape', SHAPES).optional().describe("Default: the network's size, or else square."),
  network: network.optional(),
});
export type PosterInput = z.output<typeof posterInput>;

const dataUrl = z.string().describe('A WebP, as a data URL.');

export const posterRoutes = {
  'GET /api/posters/start': {
    summary: 'What the poster editor opens with: a poster as it was made, a photo, or a blank design',
    access: 'viewer',
    scope: 'read',
    query: z.object({ from: id.optional() }),
    output: z.object({
      layout: z.enum(LAYOUTS),
      mood: z.enum(MOODS),
      words: z.record(words.keyof(), z.string()),
      shape: z.enum(SHAPES).nullable().describe('Null unless `from` is a poster.'),
      photo: mediaItem.nullable(),
      crop: crop.nullable(),
      colours: z.record(z.enum(MOODS), z.object({ fill: z.string(), pop: z.string() })),
      imageModel: z.string().nullable().describe('Null where pictures cannot be generated.'),
    }),
  },
  'POST /api/posters/preview': {
    summary: 'Draw a small copy of a poster, and store nothing',
    access: 'contributor',
    scope: 'draft',
    body: posterInput,
    output: z.object({ image: dataUrl, altText: z.string(), warnings: z.array(z.string()) }),
  },
  'POST /api/posters/layouts': {
    summary: 'Draw a tiny copy of a poster in every layout',
    access: 'contributor',
    scope: 'draft',
    body: posterInput.omit({ layout: true }),
    output: z.array(z.object({ layout: z.enum(LAYOUTS), image: dataUrl })),
  },
  'POST /api/posters': {
    summary: 'Make a poster, as a new file that a post can attach',
    access: 'contributor',
    scope: 'draft',
    body: posterInput.extend({
      inGallery: z.boolean().default(false).describe("Keep it in the gallery, as one of the plan's images."),
    }),
    output: mediaItem,
  },
  'POST /api/pictures': {
    summary: "Have the image model make a picture for the gallery, as one of the plan's images",
    access: 'contributor',
    scope: 'draft',
    body: z.object({
      prompt: requiredText('Description', MAX_PICTURE_PROMPT_LENGTH),
      shape: oneOf('shape', SHAPES).default('square'),
    }),
    output: mediaItem,
  },
} as const satisfies Routes;
