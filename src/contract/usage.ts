import { z } from 'zod';
import { FEATURES, METERS } from '../domain/billing/limits.ts';
import { TIERS } from '../domain/billing/plans.ts';
import { instant } from './fields.ts';
import type { Routes } from './route.ts';

const meter = z.object({
  used: z.number(),
  limit: z.number().nullable().describe('Null is no limit.'),
  resetsAt: instant.nullable().describe('Null for what is counted at one time.'),
});
export type MeterReading = z.output<typeof meter>;

export const usage = z.record(z.enum(METERS), meter);
export type Usage = z.output<typeof usage>;

export const usageRoutes = {
  'GET /api/usage': {
    summary: "Give the workspace's plan, its features, and how much of each limit is used",
    access: 'viewer',
    scope: 'read',
    output: z.object({
      plan: z.enum(TIERS),
      limited: z.boolean().describe('False on a site that has no plans.'),
      features: z.record(z.enum(FEATURES), z.boolean()),
      usage,
    }),
  },
} as const satisfies Routes;
