import { z } from 'zod';
import { MAX_FREE_DAYS } from '../../../contract/slots.ts';
import { POST_FILTERS } from '../../../domain/posts/delivery.ts';
import { firstCharacters } from '../../../domain/text/words.ts';
import { weekdayName } from '../../../domain/time/dates.ts';
import { aDay, anId, readingTool, type ToolContext } from '../tool.ts';
import { newPostFields, postFields, postSummary, toPostSummary } from './post-fields.ts';

const LISTED_LENGTH = 400;

const listFreeSlots = readingTool({
  name: 'list_free_slots',
  title: 'Find free times to post',
  description:
    "The business's usual posting times that are free, day by day, and the times at which it already has a post or a draft. Join a date and a time into a scheduledTime, like 2027-01-05T13:00. Any other time works too.",
  scope: 'read',
  input: {
    from: aDay('The first day. Default: today.').optional(),
    days: z.int().min(1).max(MAX_FREE_DAYS).default(7),
    channelIds: postFields.channelIds.describe('Default: every account.').optional(),
  },
  output: {
    days: z.array(
      z.looseObject({
        date: z.string(),
        weekday: z.string(),
        free: z.array(z.string()),
        taken: z.array(z.string()),
      }),
    ),
  },
  async run({ from, days, channelIds = [] }, { call }) {
    const { slots, taken } = await call('GET /api/slots/free', {
      query: { from, days, channelIds: channelIds.join() },
    });
    const posted = taken.map(({ time, networks }) => `${time} on ${networks.join(', ')}`);
    const timesOn = (date: string, all: string[]) =>
      all.flatMap((time) => (time.startsWith(date) ? time.slice(11) : []));
    const dates = new Set([...slots, ...posted].map((time) => time.slice(0, 10)).toSorted());
    return {
      days: [...dates].map((date) => ({
        date,
        weekday: weekdayName(date),
        free: timesOn(date, slots),
        taken: timesOn(date, posted),
      })),
    };
  },
});

const shorten = (text: string) => {
  const start = firstCharacters(text, LISTED_LENGTH);
  return start === text ? text : `${start}[cut]`;
};

const listPosts = readingTool({
  name: 'list_posts',
  title: 'List or read posts',
  description: `Posts that are still to go out, soonest first, then the rest, newest first. A text over ${LISTED_LENGTH} characters ends in [cut]: give postId to read that post whole.`,
  scope: 'read',
  input: {
    postId: anId('list_posts').describe('Read only this post, whole.').optional(),
    show: z
      .enum(POST_FILTERS)
      .optional()
      .describe('"attention" is what failed, is held, or waits for approval. Default: all.'),
    from: aDay('The first day.').optional(),
    to: aDay('The last day.').optional(),
    search: z.string().max(200).optional().describe('Words that must all be in the text.'),
    limit: z.int().min(1).max(50).default(10),
    offset: z.int().min(0).max(100_000).default(0),
  },
  output: {
    posts: z.array(postSummary),
    hasMore: z.boolean(),
    waitingForApproval: z.array(postSummary).optional(),
  },
  async run({ postId, limit, ...query }, context) {
    if (postId) {
      const post = await context.call('GET /api/posts/:id', { params: { id: postId } });
      return { posts: [toPostSummary(post, context)], hasMore: false };
    }
    const posts = await context.call('GET /api/posts/scheduled', { query: { ...query, limit: limit + 1 } });
    return {
      posts: posts.slice(0, limit).map((post) => toPostSummary(post, context, shorten)),
      hasMore: posts.length > limit,
      ...(query.show === 'attention' && { waitingForApproval: await unapprovedPosts(context, limit) }),
    };
  },
});

async function unapprovedPosts(context: ToolContext, limit: number) {
  const pending = await context.call('GET /api/approvals', { query: { show: 'pending', limit } });
  const sentBack = await context.call('GET /api/approvals', { query: { show: 'changes', limit } });
  return [...sentBack.posts, ...pending.posts].map((post) => toPostSummary(post, context, shorten));
}

const sentences = z.array(z.string());

const checkPost = readingTool({
  name: 'check_post',
  title: 'Check a post without saving it',
  description:
    "Says, for each account, how long the text is by that network's counting, what would stop the post (too long, no picture, a sold-out product, a date that has passed), and likely slips (a wrong price, a word that the brand avoids, a clash with another post). save_post reports the same, so use this only before a post that goes out at once.",
  scope: 'read',
  input: newPostFields,
  output: {
    ready: z.boolean(),
    accounts: z.array(
      z.looseObject({
        channelId: z.string().nullable(),
        network: z.string(),
        length: z.number(),
        maxLength: z.number(),
        problems: sentences,
        cautions: sentences,
      }),
    ),
  },
  run: (body, { call }) => call('POST /api/posts/check', { body }),
});

export const readPostTools = [listFreeSlots, listPosts, checkPost];
