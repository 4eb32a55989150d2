import { z } from 'zod';
import { MAX_FREE_DAYS } from '../../../contract/slots.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { POST_FILTERS } from '../../../domain/posts/delivery.ts';
import { firstCharacters } from '../../../domain/text/words.ts';
import { WEEKDAYS, weekdayOf } from '../../../domain/time/dates.ts';
import { aDay, anId, readingTool } from '../tool.ts';
import { newPostFields, postFields, postSummary, toPostSummary } from './post-fields.ts';

const LISTED_LENGTH = 400;

const listFreeSlots = readingTool({
  name: 'list_free_slots',
  title: 'Find free times to post',
  description:
    "The business's usual posting times that no post or draft has taken, day by day. Join a date and a time into a scheduledTime, like 2027-01-05T13:00. Any other time works too.",
  scope: 'read',
  input: {
    from: aDay('The first day. Default: today.').optional(),
    days: z.int().min(1).max(MAX_FREE_DAYS).default(7),
    channelIds: postFields.channelIds.describe('Default: every account.').optional(),
  },
  output: {
    days: z.array(z.looseObject({ date: z.string(), weekday: z.string(), times: z.array(z.string()) })),
  },
  async run({ from, days, channelIds = [] }, { call }) {
    const { slots } = await call('GET /api/slots/free', {
      query: { from, days, channelIds: channelIds.join() },
    });
    return {
      days: [...groupBy(slots, (slot) => slot.slice(0, 10))].map(([date, ofDay]) => ({
        date,
        weekday: WEEKDAYS[weekdayOf(date)] ?? '',
        times: ofDay.map((slot) => slot.slice(11)),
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
    postId: anId('Read only this post, whole.').optional(),
    show: z.enum(POST_FILTERS).optional().describe('"attention" is what failed or is stuck. Default: all.'),
    search: z.string().max(200).optional().describe('Words that must all be in the text.'),
    limit: z.int().min(1).max(50).default(20),
    offset: z.int().min(0).max(100_000).default(0),
  },
  output: { posts: z.array(postSummary), hasMore: z.boolean() },
  async run({ postId, limit, ...query }, context) {
    if (postId) {
      const post = await context.call('GET /api/posts/:id', { params: { id: postId } });
      return { posts: [toPostSummary(post, context)], hasMore: false };
    }
    const posts = await context.call('GET /api/posts/scheduled', { query: { ...query, limit: limit + 1 } });
    return {
      posts: posts.slice(0, limit).map((post) => toPostSummary(post, context, shorten)),
      hasMore: posts.length > limit,
    };
  },
});

const sentences = z.array(z.string());

const checkPost = readingTool({
  name: 'check_post',
  title: 'Check a post without saving it',
  description:
    "Says, for each account, how long the text is by that network's counting, what would stop the post (too long, no picture, a sold-out product, a date that has passed), and what the user should know. It takes the same fields as save_post. It does not check your facts.",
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
