import { z } from 'zod';
import { LANGUAGES } from '../domain/brand/brand.ts';
import { MAX_CTA_LENGTH, MAX_INSTRUCTION_LENGTH, TONES } from '../domain/planning/brief.ts';
import {
  CAMPAIGN_STATUSES,
  GOALS,
  MAX_CAMPAIGN_NAME,
  MAX_PLAN_STEPS,
  MAX_POSTS_PER_WEEK,
} from '../domain/planning/campaigns.ts';
import { OCCASION_IDS } from '../domain/planning/occasions.ts';
import { PHASES } from '../domain/writing/idea.ts';
import { blankable, byId, done, id, network, optionalText, platforms, requiredText } from './fields.ts';
import { channelIds } from './posts.ts';
import type { Routes } from './route.ts';

const day = (label: string) => z.iso.date(`${label} must be a date, like 2027-01-05.`);
const cadence = `Posts per week must be a whole number from 1 to ${MAX_POSTS_PER_WEEK}.`;

const outline = z.object({
  name: requiredText('Name', MAX_CAMPAIGN_NAME),
  goal: z.enum(GOALS),
  instruction: requiredText('What it is about', MAX_INSTRUCTION_LENGTH),
  cta: optionalText('Call to action', MAX_CTA_LENGTH),
  orderLink: z.boolean().optional().describe('Give the posts that sell something an order link.'),
  tone: z.enum(TONES).default('casual'),
  language: blankable(z.enum(LANGUAGES)).describe("Default: the brand's."),
  firstDay: day('The first day'),
  lastDay: day('The last day'),
  platforms,
  channelIds: channelIds.default([]).describe("Default: each platform's first connected account."),
  postsPerWeek: z.int(cadence).min(1, cadence).max(MAX_POSTS_PER_WEEK, cadence).default(7),
  occasions: z.array(z.enum(OCCASION_IDS)).max(OCCASION_IDS.length).default([]),
});
export type CampaignOutline = z.output<typeof outline>;

const step = z.object({
  localTime: z.iso
    .datetime({ local: true, precision: -1, error: 'Write each time like 2027-01-05T14:55.' })
    .length(16, "Write each time without a zone: it is read in the workspace's."),
  phase: z.enum(PHASES),
  platforms,
  occasion: z.enum(OCCASION_IDS).optional(),
});

export const campaignSummary = z.object({
  id,
  name: z.string(),
  goal: z.enum(GOALS),
  firstDay: z.string(),
  lastDay: z.string(),
  platforms: z.array(network),
  status: z.enum(CAMPAIGN_STATUSES),
  runId: id.nullable().describe('The run that holds its posts for review.'),
  posts: z.object({ planned: z.int(), saved: z.int(), published: z.int(), failed: z.int() }),
  unsentPosts: z.int().describe('Those that deleting it would cancel.'),
});
export type CampaignSummary = z.infer<typeof campaignSummary>;

const campaign = campaignSummary.extend({
  instruction: z.string(),
  cta: z.string(),
  orderLink: z.boolean().optional(),
  tone: z.enum(TONES),
  language: z.enum(LANGUAGES).nullable(),
  channelIds: z.array(id),
  postsPerWeek: z.int(),
  occasions: z.array(z.enum(OCCASION_IDS)),
  plan: z.array(step.extend({ platforms: z.array(network) })),
  sale: z.object({ from: z.string(), to: z.string() }).nullable().describe('The days that its words name.'),
});
export type CampaignView = z.infer<typeof campaign>;

const figure = z.number().nullable().describe('Null where no network has said.');
const figures = z.object({ posts: z.int(), likes: figure, comments: figure, shares: figure, views: figure });
export type CampaignFigures = z.infer<typeof figures>;

export const campaignRoutes = {
  'GET /api/campaigns': {
    summary: 'List campaigns, latest first',
    access: 'viewer',
    scope: 'read',
    output: z.array(campaignSummary),
  },
  'POST /api/campaigns': {
    summary: 'Turn a goal, dates, platforms and a cadence into a plan. Nothing is written yet',
    access: 'editor',
    scope: 'draft',
    body: outline,
    output: campaign,
  },
  'GET /api/campaigns/:id': {
    summary: 'A campaign and its plan',
    access: 'viewer',
    scope: 'read',
    params: byId,
    output: campaign,
  },
  'PUT /api/campaigns/:id': {
    summary:
      'Change an unwritten campaign. A new goal, date, platform, cadence or occasion lays the plan out again',
    access: 'editor',
    scope: 'draft',
    params: byId,
    body: outline,
    output: campaign,
  },
  'PUT /api/campaigns/:id/plan': {
    summary: "Replace an unwritten campaign's plan",
    access: 'editor',
    scope: 'draft',
    params: byId,
    body: z.object({
      plan: z
        .array(step)
        .min(1, 'A plan needs at least one post.')
        .max(MAX_PLAN_STEPS, `A plan can have at most ${MAX_PLAN_STEPS} steps.`),
    }),
    output: campaign,
  },
  'POST /api/campaigns/:id/write': {
    summary: "Start the run that writes the plan's posts, for review",
    access: 'editor',
    scope: 'draft',
    params: byId,
    output: campaign,
  },
  'POST /api/campaigns/:id/shift': {
    summary: 'Move a campaign and its unsent posts by whole days. Occasions keep their days',
    access: 'editor',
    scope: 'publish',
    params: byId,
    body: z.object({
      firstDay: day('The first day'),
      moveSale: z
        .boolean('moveSale must be true or false.')
        .default(false)
        .describe(
          'Also move the days of `sale`, in its texts and posters. Otherwise a post that becomes untrue is held.',
        ),
    }),
    output: campaign.extend({ held: z.int().describe('Its posts that are now held as `stale`.') }),
  },
  'PUT /api/campaigns/:id/pause': {
    summary: "Hold or release a campaign's unsent posts",
    access: 'editor',
    scope: 'publish',
    params: byId,
    body: z.object({ paused: z.boolean() }),
    output: campaign,
  },
  'DELETE /api/campaigns/:id': {
    summary: 'Delete a campaign, and cancel its unsent posts',
    access: 'editor',
    scope: 'publish',
    params: byId,
    output: done,
  },
  'GET /api/campaigns/:id/results': {
    summary: "The latest totals of a campaign's published posts",
    access: 'viewer',
    scope: 'read',
    params: byId,
    output: z.object({
      total: figures,
      sold: z
        .object({ sales: z.int(), amount: z.number() })
        .describe('The sales that users recorded, in KES.'),
      byPhase: z.array(figures.extend({ phase: z.enum(PHASES) })),
      byNetwork: z.array(figures.extend({ network })),
      sandbox: z.boolean(),
    }),
  },
} as const satisfies Routes;
