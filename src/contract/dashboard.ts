import { z } from 'zod';
import { POST_STATUSES } from '../domain/posts/delivery.ts';
import { MAX_WEEKLY_GOAL } from '../domain/results/goal.ts';
import { done, id, instant, network, outlet, wholeNumber, month } from './fields.ts';
import type { Routes } from './route.ts';

const date = z.iso.date();
const figure = z.int().nullable().describe('Null when the network does not give it, which is not zero.');
const figures = { likes: figure, shares: figure, comments: figure, views: figure };
const sandbox = z.boolean().describe('True when simulated figures are among these.');
const engagement = z
  .number()
  .nullable()
  .describe('Likes, comments and shares as a percentage of views. Null when views are not known.');
const wording = { title: z.string(), description: z.string(), thumbnailUrl: z.string().nullable() };

const listedPost = z.object({
  id,
  ...wording,
  scheduledTime: instant,
  status: z.enum(POST_STATUSES),
  networks: z.array(outlet),
});
export type ListedPost = z.infer<typeof listedPost>;

const trendDay = z.object({ day: z.string().describe('The weekday, as "Mon".'), date, ...figures, sandbox });
export type TrendDay = z.infer<typeof trendDay>;

const performance = z.object({
  posts: z.int().describe('Posts with figures.'),
  averageInteractions: z.number().nullable().describe('Likes, comments and shares per post and account.'),
  engagement,
});

const limit = wholeNumber(1, 1000).default(1000);
const goalRange = `The goal must be a whole number from 1 to ${MAX_WEEKLY_GOAL} posts a week.`;

export const dashboardRoutes = {
  'GET /api/dashboard/posts-summary': {
    summary: "Count today's, this week's and waiting posts, in the workspace's zone",
    access: 'viewer',
    scope: 'read',
    output: z.object({
      todayPosts: z.int().describe('Drafts and cancelled posts are left out.'),
      pendingApproval: z.int(),
      strategyProgress: z.int().describe('`postsThisWeek` as a percentage of `weeklyGoal`, at most 100.'),
      upcomingPosts: z.int(),
      needAttention: z.int().describe('Posts that failed, are unconfirmed, or are held for their owner.'),
      postsThisWeek: z.int().describe('Scheduled or published, Monday to Sunday.'),
      weeklyGoal: z.int(),
    }),
  },
  'GET /api/dashboard/ai-performance': {
    summary: 'Compare generated posts with hand-written ones, over the last 30 days',
    access: 'viewer',
    scope: 'read',
    output: z.object({
      generated: performance,
      handWritten: performance,
      ahead: z
        .enum(['generated', 'handWritten'])
        .nullable()
        .describe('Null unless one leads by more than luck explains.'),
      sandbox,
    }),
  },
  'GET /api/dashboard/upcoming-posts': {
    summary: 'List scheduled posts whose time is still to come, soonest first',
    access: 'viewer',
    scope: 'read',
    query: z.object({ limit }),
    output: z.array(listedPost),
  },
  'GET /api/dashboard/media-stats': {
    summary: "Count the gallery's files",
    access: 'viewer',
    scope: 'read',
    output: z.object({ totalMedia: z.int() }),
  },
  'GET /api/dashboard/post-types-distribution': {
    summary: 'Count scheduled and published posts by type',
    access: 'viewer',
    scope: 'read',
    output: z.array(z.object({ name: z.string(), value: z.int() })),
  },
  'GET /api/dashboard/engagement-trend': {
    summary: 'What was gained on each of the last 7 days, oldest first',
    access: 'viewer',
    scope: 'read',
    output: z.array(trendDay),
  },
  'GET /api/dashboard/top-post': {
    summary: 'The post of the last 30 days with the most likes, comments and shares; null if there is none',
    access: 'viewer',
    scope: 'read',
    output: z
      .object({ id, ...wording, engagement, ...figures, network, url: z.string().nullable(), sandbox })
      .nullable(),
  },
  'GET /api/dashboard/followers': {
    summary: "Each connected account's followers, as last read",
    access: 'viewer',
    scope: 'read',
    output: z.array(
      z.object({
        channelId: id,
        network,
        name: z.string(),
        followers: figure,
        weekChange: z.int().nullable().describe('Null without a count from exactly 7 days before.'),
        sandbox,
      }),
    ),
  },
  'GET /api/dashboard/month': {
    summary: 'The days of a month that have posts',
    access: 'viewer',
    scope: 'read',
    query: z.object({ month }),
    output: z.array(z.object({ date, posts: z.int() })),
  },
  'GET /api/dashboard/day': {
    summary: "List a day's posts in order of time",
    access: 'viewer',
    scope: 'read',
    query: z.object({
      date: z.iso.date('must look like 2027-01-05').startsWith('2', 'is out of range'),
      limit,
    }),
    output: z.array(listedPost),
  },
  'GET /api/dashboard/first-steps': {
    summary: 'Which first steps the workspace has taken',
    access: 'viewer',
    scope: 'read',
    output: z.object({
      connected: z.boolean(),
      uploaded: z.boolean(),
      scheduled: z.boolean(),
      published: z.boolean(),
    }),
  },
  'PUT /api/dashboard/goal': {
    summary: 'Set the weekly posting goal',
    access: 'editor',
    scope: 'session-only',
    body: z.object({ postsPerWeek: z.int(goalRange).min(1, goalRange).max(MAX_WEEKLY_GOAL, goalRange) }),
    output: done,
  },
} as const satisfies Routes;
