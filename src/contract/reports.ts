import { z } from 'zod';
import {
  MAX_AGENCY_NAME_LENGTH,
  MAX_COMMENTS_LENGTH,
  MAX_RECIPIENTS,
  REPORT_LINK_DAYS,
} from '../domain/results/report.ts';
import { SALES_GROUPINGS } from '../domain/results/sales-figures.ts';
import { scope } from './analytics.ts';
import { byId, done, id, instant, optionalText, requiredText, trimmedText, linkDays } from './fields.ts';
import type { Routes } from './route.ts';

const token = z.string().max(200);
const comments = optionalText('The comments', MAX_COMMENTS_LENGTH).describe('Plain text for the client.');
const showsSales = z.boolean().describe('Whether the report has taps, questions and recorded sales.');
const life = `A link can work for 1 to ${REPORT_LINK_DAYS.most} days.`;

const link = z.object({
  id,
  url: z.string(),
  from: z.iso.date(),
  to: z.iso.date(),
  account: z.string().nullable().describe('Null for all accounts.'),
  comments: z.string(),
  showsSales,
  mailed: z.boolean().describe('The monthly mail made it.'),
  expiresAt: instant,
});
export type ReportLink = z.infer<typeof link>;

const agency = z.object({
  name: z.string().describe('Empty until it is set.'),
  logo: z.string().nullable().describe('A PNG in base64.'),
});
export type Agency = z.infer<typeof agency>;

const recipient = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .pipe(z.email({ error: ({ input }) => `"${String(input)}" is not an email address.` }));

const monthly = z.object({
  recipients: z.array(z.object({ email: z.string(), unsubscribed: z.boolean() })),
  comments: z.string(),
  showsSales,
  next: z.object({ month: z.string(), at: instant }).nullable().describe('Null while it is off.'),
  problem: z.string().nullable().describe('Why the next one would not be sent.'),
});
export type MonthlyReport = z.infer<typeof monthly>;

export const reportRoutes = {
  'GET /api/analytics/export.csv': {
    summary: "Download all of a range's posts with their figures, or what sold in it",
    access: 'viewer',
    scope: 'session-only',
    query: scope.extend({
      by: z
        .enum(SALES_GROUPINGS)
        .optional()
        .describe('Gives all the rows of GET /api/analytics/sales instead.'),
    }),
  },
  'GET /api/analytics/report.pdf': {
    summary: "Download a range's report for a client",
    access: 'viewer',
    scope: 'session-only',
    query: scope,
  },
  'POST /api/analytics/report.pdf': {
    summary: 'Download that report with comments. Nothing is stored',
    access: 'viewer',
    scope: 'session-only',
    body: scope.extend({ comments, showsSales: showsSales.default(true) }),
  },
  'POST /api/report-links': {
    summary: "Make a link on which a client reads a range's report",
    access: 'editor',
    scope: 'session-only',
    body: scope.extend({
      comments,
      showsSales: showsSales.default(true),
      days: linkDays(REPORT_LINK_DAYS, life),
    }),
    output: done.extend(link.shape),
  },
  'GET /api/report-links': {
    summary: 'List the report links that have not expired, latest first',
    access: 'editor',
    scope: 'session-only',
    output: z.array(link),
  },
  'PUT /api/report-links/:id': {
    summary: "Change a report's comments, or whether it shows sales. Its link stays the same",
    access: 'editor',
    scope: 'session-only',
    params: byId,
    body: z.object({
      comments: trimmedText('The comments', MAX_COMMENTS_LENGTH),
      showsSales: showsSales.optional(),
    }),
    output: done,
  },
  'DELETE /api/report-links/:id': {
    summary: 'Revoke a report link',
    access: 'editor',
    scope: 'session-only',
    params: byId,
    output: done,
  },
  'GET /api/monthly-report': {
    summary: 'Read who gets the monthly report, and when',
    access: 'editor',
    scope: 'session-only',
    output: monthly,
  },
  'PUT /api/monthly-report': {
    summary: 'Set who gets the monthly report, and the comments of the next one. No recipients turns it off',
    access: 'editor',
    scope: 'session-only',
    body: z.object({
      recipients: z.array(recipient).max(MAX_RECIPIENTS, `Give at most ${MAX_RECIPIENTS} addresses.`),
      comments,
      showsSales: showsSales.optional().describe('Default: as it was, and true at first.'),
    }),
    output: done.extend(monthly.shape),
  },
  'GET /api/agency': {
    summary: "The name and logo on this workspace's reports, which are its owner's",
    access: 'viewer',
    scope: 'session-only',
    output: agency,
  },
  'PUT /api/agency': {
    summary: 'Set the name and logo on the reports of every workspace that you own',
    access: 'owner',
    scope: 'session-only',
    body: z.object({
      name: requiredText("The agency's name", MAX_AGENCY_NAME_LENGTH),
      logo: z
        .string()
        .max(900_000, 'The logo is too large.')
        .nullish()
        .describe('A JPEG, PNG or WebP in base64. Null removes it, and leaving it out keeps it.'),
    }),
    output: done.extend(agency.shape),
  },
  'DELETE /api/agency': {
    summary: 'Take your name and logo off your reports',
    access: 'owner',
    scope: 'session-only',
    output: done,
  },
  'GET /report/:token': {
    summary: "The client's report",
    access: 'public',
    params: z.object({ token }),
  },
  'GET /report/:token/pdf': {
    summary: 'The same report as a PDF',
    access: 'public',
    params: z.object({ token }),
  },
  'GET /report/:token/logo': {
    summary: "The agency's logo",
    access: 'public',
    params: z.object({ token }),
  },
  'GET /report/:token/pictures/:id': {
    summary: "The picture of one of the report's top posts",
    access: 'public',
    params: z.object({ token, id }),
  },
  'GET /report-mail/:token': {
    summary: 'The page on which a recipient unsubscribes. Opening it changes nothing',
    access: 'public',
    params: z.object({ token }),
  },
  'POST /report-mail/:token': {
    summary: 'Unsubscribe from a monthly report. Mail programs post a form here',
    access: 'public',
    form: true,
    params: z.object({ token }),
    query: z.object({ undo: z.literal('true').optional().describe('Subscribes again.') }),
  },
} as const satisfies Routes;
