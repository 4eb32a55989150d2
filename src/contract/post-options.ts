import { z } from 'zod';
import { SWITCHES, type Switch } from '../domain/networks/network.ts';
import { FITS, FORMATS, type PostOptions } from '../domain/networks/post-content.ts';

export const MAX_COMMENT_LENGTH = 8000;
export const threadParts = z.array(z.string().max(5000)).max(24);

const switches = Object.fromEntries(SWITCHES.map((name) => [name, z.boolean()])) as Record<
  Switch,
  z.ZodBoolean
>;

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
    ...switches,
  })
  .partial() satisfies z.ZodType<PostOptions>;
