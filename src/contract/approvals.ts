import { z } from 'zod';
import {
  APPROVALS,
  MAX_LINK_POSTS,
  MAX_NOTE_LENGTH,
  MAX_REVIEW_POSTS,
  MAX_REVIEWER_LENGTH,
  HISTORY_KINDS,
  REVIEW_LINK_DAYS,
} from '../domain/posts/approval.ts';
import {
  byId,
  chosenPosts,
  done,
  id,
  instant,
  month,
  offset,
  optionalText,
  requiredText,
  wholeNumber,
  linkDays,
} from './fields.ts';
import { post } from './posts.ts';
import type { Routes } from './route.ts';

const event = z.object({
  kind: z.enum(HISTORY_KINDS),
  by: z.string().nullable().describe('Null for someone whose account is gone.'),
  byLink: z.boolean().describe('Done through a review link, under the name that the link was made for.'),
  key: z.string().nullable().describe('The name of the key or connection with which it was done.'),
  note: z.string().nullable(),
  at: instant,
});
export type EventView = z.infer<typeof event>;

const queued = post.extend({
  author: z.string().nullable(),
  verdict: event.nullable().describe('The approval or the request for a change that stands.'),
  comments: z.int(),
});
export type QueuedPost = z.infer<typeof queued>;

const link = z.object({
  id,
  url: z.string(),
  reviewer: z.string(),
  expiresAt: instant,
  posts: z.int().describe('Without those that were cancelled.'),
  approved: z.int(),
  changes: z.int(),
});
export type ReviewLinkView = z.infer<typeof link>;

const plan = z.object({
  month: month.optional().describe("Every post that is scheduled in this month, in the workspace's zone."),
  runId: id.optional().describe('Every post that was saved from this run, and is still to go out.'),
});
export type PlanOfPosts = z.infer<typeof plan>;

const setting = z.object({ required: z.boolean('Say whether approval is required.') });
const version = z.int('Say which version of the post you saw.');
const token = z.string().max(100);
const page = z.coerce.number<number>().int().min(1).catch(1);
const shownPost = id.optional().catch(undefined);
const tally = z.coerce.number<number>().int().min(1).optional().catch(undefined);
const typedNote = z.string().meta({ maxLength: MAX_NOTE_LENGTH });

export const approvalRoutes = {
  'GET /api/approvals': {
    summary:
      'List scheduled posts, and drafts under review, by where they stand with their approvers, soonest first',
    access: 'viewer',
    scope: 'read',
    query: z.object({
      show: z.enum(APPROVALS).default('pending'),
      limit: wholeNumber(1, MAX_REVIEW_POSTS).default(MAX_REVIEW_POSTS),
      offset,
    }),
    output: z.object({ counts: z.record(z.enum(APPROVALS), z.int()), posts: z.array(queued) }),
  },
  'GET /api/approvals/setting': {
    summary: 'Whether every post of the workspace needs approval',
    access: 'viewer',
    scope: 'read',
    output: setting,
  },
  'PUT /api/approvals/setting': {
    summary: 'Require approval of every unsent and future post, or stop. Stopping releases nothing',
    access: 'owner',
    scope: 'session-only',
    body: setting,
    output: done.extend(setting.shape),
  },
  'POST /api/approvals/approve': {
    summary: 'Approve posts as they were seen. One that has changed since is refused by itself',
    access: 'editor',
    scope: 'publish',
    body: z.object({ posts: chosenPosts(z.object({ id, version }), MAX_REVIEW_POSTS) }),
    output: done.extend({ approved: z.array(id), refused: z.array(z.object({ id, message: z.string() })) }),
  },
  'POST /api/posts/:id/request-changes': {
    summary: 'Hold a post, approved or not, and tell its author what to change',
    access: 'editor',
    scope: 'publish',
    params: byId,
    body: z.object({ note: requiredText('The note', MAX_NOTE_LENGTH) }),
    output: done,
  },
  'POST /api/posts/:id/ask-approval': {
    summary: 'Hold a post, as it is, until it is approved',
    access: 'contributor',
    scope: 'draft',
    params: byId,
    output: done,
  },
  'GET /api/posts/:id/history': {
    summary: 'Who did what to a post, with its team notes, oldest first',
    access: 'viewer',
    scope: 'read',
    params: byId,
    output: z.array(event),
  },
  'POST /api/posts/:id/comments': {
    summary: 'Add a team note to a post. No review link shows it',
    access: 'contributor',
    scope: 'draft',
    params: byId,
    body: z.object({ text: requiredText('The note', MAX_NOTE_LENGTH) }),
    output: done,
  },
  'POST /api/review-links': {
    summary: 'Make one link on which a client approves these posts. They are held until approved',
    access: 'editor',
    scope: 'session-only',
    body: plan.extend({
      postIds: chosenPosts(id, MAX_LINK_POSTS)
        .optional()
        .describe('Give one of `postIds`, `month` and `runId`.'),
      withDrafts: z.boolean().default(false).describe('Also take the drafts of the month or the run.'),
      reviewer: optionalText('The name', MAX_REVIEWER_LENGTH).describe('Whom the history will name.'),
      days: linkDays(REVIEW_LINK_DAYS),
    }),
    output: done.extend(link.shape),
  },
  'GET /api/review-links/preview': {
    summary: 'Count the posts that a link for a month or a run would take',
    access: 'editor',
    scope: 'session-only',
    query: plan,
    output: z.object({ scheduled: z.int(), drafts: z.int() }),
  },
  'GET /api/review-links': {
    summary: 'List the review links that still work, latest first',
    access: 'editor',
    scope: 'session-only',
    // Whoever holds a link can approve.
    output: z.array(link),
  },
  'DELETE /api/review-links/:id': {
    summary: 'Revoke a review link. What was decided on it stands',
    access: 'editor',
    scope: 'session-only',
    params: byId,
    output: done,
  },
  'GET /review/:token': {
    summary: "The client's page: an overview, or with `post` one post. Opening it changes nothing",
    access: 'public',
    params: z.object({ token }),
    query: z.object({ page, post: shownPost, approved: tally, noted: tally }),
  },
  'POST /review/:token': {
    summary: "What the client's page sends. Every note is kept, and a post with one is not approved",
    access: 'public',
    form: true,
    params: z.object({ token }),
    query: z.object({
      page,
      to: shownPost.describe('With `turn-page`, the post to show next, in place of the overview.'),
      post: z
        .string()
        .max(50)
        .optional()
        .describe('The one post whose button was pressed, in place of `seen`.'),
    }),
    body: z
      .object({
        verdict: z.enum(['approve', 'approve-rest', 'changes', 'turn-page']),
        seen: z
          .string()
          .max(MAX_LINK_POSTS * 50)
          .describe('Each post as `id:version`, with commas between.'),
        note: typedNote.default('').describe('For the first post. Any post can have one as `note:<id>`.'),
      })
      .catchall(typedNote),
  },
  'GET /review/:token/files/:id/:part': {
    summary: "A thumbnail or a video of one of the link's posts",
    access: 'public',
    params: z.object({ token, id, part: z.enum(['thumbnail', 'video']) }),
  },
} as const satisfies Routes;
