import { z } from 'zod';
import { FITS, FORMATS, type PostOptions } from '../domain/networks/post-content.ts';

export const MAX_COMMENT_LENGTH = 8000;
export const threadParts = z.array(z.string().max(5000)).max(24);

export const postOptions = z
  .object({
    format: z.enum(FORMATS),
    fit: z.enum(FITS),
    link: z.url({ protocol: /^https?$/, error: 'The link must look like https://example.com.' }).max(2000),
    thread: threadParts.describe('The parts that follow the first.'),
    firstComment: z.string().max(MAX_COMMENT_LENGTH),
    aiMedia: z.boolean(),
    title: z.string().max(500),
    privacy: z.string().max(40),
    madeForKids: z.boolean(),
    allowComments: z.boolean(),
    allowDuet: z.boolean(),
    allowStitch: z.boolean(),
    ownBrand: z.boolean(),
    brandedContent: z.boolean(),
  })
  .partial() satisfies z.ZodType<PostOptions>;
