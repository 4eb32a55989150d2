import { z } from 'zod';
import { writerLabel } from './generation.ts';
import type { Routes } from './route.ts';

export const siteRoutes = {
  'GET /api/health': {
    summary: '200 while the database answers and a worker was seen lately, else 503',
    access: 'public',
    output: z.object({ success: z.literal(true), database: z.literal('up'), worker: z.literal('up') }),
  },
  'GET /api/site': {
    summary: 'What every page needs to know about this install',
    access: 'public',
    output: z.object({
      companyName: z.string(),
      facts: z
        .record(z.string(), z.string())
        .describe('The year and the contact details, as pages show them.'),
      sandbox: z.boolean(),
      invitedOnly: z.boolean().describe('Whether registering needs an invitation.'),
      writer: writerLabel,
      seesPhotos: z.boolean().describe('Whether the model can name what a photo shows.'),
      makesPictures: z.boolean(),
      convertsVideo: z.boolean(),
      publicUrl: z.string().nullable(),
      warning: z.string().nullable().describe('A setting that does not fit the address in use.'),
    }),
  },
} as const satisfies Routes;
