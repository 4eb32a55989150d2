import { z } from 'zod';
import {
  MAX_COLLABORATORS,
  MAX_PEOPLE_TAGS,
  USERNAME,
  USERNAME_RULE,
} from '../domain/networks/instagram/limits.ts';
import { SWITCHES, type Switch } from '../domain/networks/network.ts';
import { FITS, FORMATS, type PostOptions } from '../domain/networks/post-content.ts';
import { id } from './fields.ts';

export const MAX_COMMENT_LENGTH = 8000;
export const threadParts = z.array(z.string().max(5000)).max(24);

const username = z.string().regex(USERNAME, USERNAME_RULE);
const share = z.number().min(0).max(1).optional();
const peopleTag = z.object({
  username,
  file: z.int().min(0).optional().describe("Which of the post's files, counted from 0. Default: the first."),
  x: share.describe("From the photo's left edge. Default: 0.5."),
  y: share.describe("From the photo's top edge. Default: 0.5."),
});

const switches = Object.fromEntries(SWITCHES.map((name) => [name, z.boolean()])) as Record<
  Switch,
  z.ZodBoolean
>;

export const postOptions = z
  .object({
    format: z.enum(FORMATS),
    fit: z.enum(FITS),
    link: z.url({ protocol: /^https?$/, error: 'The link must look like https://example.com.' }).max(2000),
    orderLink: z.boolean().describe('Add a counted order link under the text when it is sent.'),
    thread: threadParts.describe('The parts that follow the first.'),
    firstComment: z.string().max(MAX_COMMENT_LENGTH),
    aiMedia: z.boolean(),
    title: z.string().max(500),
    privacy: z.string().max(40),
    whoMayReply: z.string().max(40).describe("One of the network's own values. Default: everyone."),
    place: z
      .object({
        page: z.string().regex(/^\d{1,25}$/, "A place's page is the ID number of a Facebook Page."),
        name: z.string().min(1).max(200),
      })
      .describe('One of those that `GET /api/channels/:id/places` gives.'),
    peopleTags: z.array(peopleTag).max(MAX_PEOPLE_TAGS, `A post can tag ${MAX_PEOPLE_TAGS} people.`),
    collaborators: z
      .array(username)
      .max(MAX_COLLABORATORS, `A post can have ${MAX_COLLABORATORS} collaborators.`)
      .describe('They are invited, and must accept.'),
    coverId: id.toLowerCase().describe("A gallery picture as a reel's cover. It beats `coverAtMs`."),
    coverAtMs: z.int().min(0).describe("The time of the frame that is a reel's cover."),
    ...switches,
  })
  .partial() satisfies z.ZodType<PostOptions>;
