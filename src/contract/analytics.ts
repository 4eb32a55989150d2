import { z } from 'zod';
import { POST_TYPES } from '../domain/planning/brief.ts';
import { POST_FORMATS } from '../domain/results/post-format.ts';
import { DEFAULT_RANGE_DAYS, MAX_RANGE_DAYS } from '../domain/results/range.ts';
import { SALES_GROUPINGS } from '../domain/results/sales-figures.ts';
import { day, id, instant, network, offset, outlet, wholeNumber } from './fields.ts';
import type { Routes } from './route.ts';

const date = z.iso.date();
const range = z.object({ from: date, to: date });
const figure = z.number().nullable().describe('Null when it is not known, which is not zero.');
const sandbox = z.boolean().describe('True when simulated figures are among these.');
const figures = {
  views: figure,
  likes: figure,
  comments: figure,
  shares: figure,
  interactions: figure.describe('Likes, comments and shares.'),
  engagement: figure.describe('Interactions as a percentage of views.'),
};

const totals = z.object({ posts: z.int().describe('A post counts once for each account.'), ...figures });
export type Totals = z.infer<typeof totals>;

const headline = totals.extend({ followers: figure });
const comparison = z.object({
  range,
  previousRange: range,
  totals: headline,
  previous: headline.describe('`followers` is null unless the same accounts were counted in both ranges.'),
  readAt: instant.nullable().describe('When the newest of these figures was read.'),
  sandbox,
});
export type Comparison = z.infer<typeof comparison>;

const group = z.object({
  key: z.string(),
  name: z.string(),
  totals,
  previous: totals,
  perPost: figure.describe('Interactions per post that has figures.'),
});
export type Group = z.infer<typeof group>;

const account = group.extend({
  network,
  followers: figure.describe('The last count within the range.'),
  previousFollowers: figure,
  ownFiguresOnly: z.boolean().describe('Its network bars sums, rates and comparisons.'),
  stalled: z.boolean().describe('Its figures cannot be read at present.'),
});

const point = range.extend({ views: figure, interactions: figure, followers: figure });
export type Point = z.infer<typeof point>;

const overview = comparison.extend({
  series: z
    .array(z.object({ now: point, before: point }))
    .describe('By day of publishing; by week in a range of over 92 days.'),
  channels: z.array(account),
  types: z.array(group),
  formats: z.array(group),
  campaigns: z.array(group),
  angles: z.array(group),
  writers: z.array(group),
  heatMap: z
    .array(
      z.object({
        weekday: z.int().describe('Monday is 0.'),
        hour: z.int(),
        posts: z.int(),
        perPost: z.number(),
      }),
    )
    .describe("The hours, in the workspace's zone, that have posts with figures."),
});
export type Overview = z.infer<typeof overview>;

const salesFigures = z.object({
  taps: figure.describe('Null where there was no counted link.'),
  questions: figure.describe("Buyers' comments and messages. Null where the inbox is not read."),
  unanswered: figure.describe('Those of the questions that have had no answer.'),
  answerSeconds: figure.describe('The median wait for a first answer, automatic ones included.'),
  sales: z.int().describe('As users recorded them.'),
  quantity: z.int().describe('The items in those sales.'),
  amount: z.number().describe('What those sales came to, in KES.'),
});
export type SalesFigures = z.infer<typeof salesFigures>;

const salesComparison = z.object({ totals: salesFigures, previous: salesFigures, sandbox });
export type SalesComparison = z.infer<typeof salesComparison>;

const salesRow = salesFigures.extend({
  key: z.string().describe("A product's or a post's id, a network, `shop-page`, or `none`."),
  name: z.string(),
  networks: z.array(outlet).describe("A network's own name, or those to which a post went."),
  views: figure.describe("Of the posts published in the range. In a post's row, its latest total."),
  sandbox,
});
export type SalesRow = z.infer<typeof salesRow>;

const salesBreakdown = z.object({
  rows: z.array(salesRow).describe('The highest amount first.'),
  count: z.int().describe('How many rows there are without the limit.'),
});
export type SalesBreakdown = z.infer<typeof salesBreakdown>;

export const postResult = z.object({
  id,
  postId: id,
  title: z.string(),
  thumbnailUrl: z.string().nullable(),
  network,
  account: z.string(),
  type: z.enum(POST_TYPES),
  format: z.enum(POST_FORMATS),
  publishedAt: instant,
  url: z.string().nullable(),
  ...figures,
  sandbox,
});
export type PostResult = z.infer<typeof postResult>;

const postWithSales = postResult.extend(salesFigures.shape);
export type PostWithSales = z.infer<typeof postWithSales>;

const recommendation = z.object({
  kind: z.enum([
    'time',
    'day',
    'format',
    'angle',
    'type',
    'gap',
    'occasion',
    'winner',
    'seller',
    'unsold',
    'answers',
  ]),
  title: z.string(),
  evidence: z.string(),
  general: z
    .boolean()
    .describe("True for starting advice, which does not come from this workspace's results."),
  action: z.object({ label: z.string(), href: z.string() }),
  postId: id.optional().describe('A past winner, for POST /api/posts/:id/again.'),
});
export type Recommendation = z.infer<typeof recommendation>;

export const scope = z.object({
  from: day
    .optional()
    .describe(`Default: ${DEFAULT_RANGE_DAYS} days up to \`to\`. At most ${MAX_RANGE_DAYS}.`),
  to: day.optional().describe("Included. Default: today, in the workspace's zone."),
  channelId: id.optional(),
});
export type ScopeQuery = z.infer<typeof scope>;

const listing = z.object({
  sort: z
    .enum(['publishedAt', 'views', 'likes', 'comments', 'shares', 'interactions', 'engagement', 'sales'])
    .default('publishedAt')
    .describe('`sales` sorts by their amount.'),
  order: z.enum(['desc', 'asc']).default('desc'),
  offset,
  limit: wholeNumber(1, 100).default(10),
});
export type Listing = z.infer<typeof listing>;

export const analyticsRoutes = {
  'GET /api/analytics/week': {
    summary: "The last 7 days' totals against the 7 before, on any plan",
    access: 'viewer',
    scope: 'read',
    output: comparison,
  },
  'GET /api/analytics/overview': {
    summary: 'Results of the posts published in a range, against the range before',
    access: 'viewer',
    scope: 'read',
    query: scope,
    output: overview,
  },
  'GET /api/analytics/posts': {
    summary: "A page of a range's posts with their figures; unknown figures sort last",
    access: 'viewer',
    scope: 'read',
    query: scope.extend(listing.shape),
    output: z.object({ total: z.int(), posts: z.array(postWithSales) }),
  },
  'GET /api/analytics/sales': {
    summary:
      "A range's taps, questions and recorded sales, against the range before, by product, network or post",
    access: 'viewer',
    scope: 'read',
    query: scope.extend({
      by: z.enum(SALES_GROUPINGS).default('product'),
      limit: wholeNumber(1, 100).default(20),
    }),
    output: salesComparison.extend(salesBreakdown.shape),
  },
  'GET /api/analytics/recommendations': {
    summary: "What to do next, from the workspace's own results and calendar",
    access: 'viewer',
    scope: 'read',
    output: z.object({
      posts: z.int().describe('The posts with settled figures that were studied.'),
      postsNeeded: z.int().describe('With fewer, only general advice is given about what works.'),
      bestHours: z
        .array(z.int())
        .describe('Hours that beat the rest, best first. "Best times" takes them first.'),
      recommendations: z.array(recommendation),
      sandbox,
    }),
  },
} as const satisfies Routes;
