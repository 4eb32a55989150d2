import { z } from 'zod';
import { LANGUAGES } from '../domain/brand/brand.ts';
import { AI_PROVIDERS, REMOTE_PROVIDERS } from '../domain/site/ai-providers.ts';
import { blankable, done, requiredText } from './fields.ts';
import type { Routes } from './route.ts';

const ADDRESS =
  'The address must look like http://localhost:11434/v1, with no password and nothing after a ?.';
const languages = z.array(z.enum(LANGUAGES));

const account = z.object({
  provider: z.enum(REMOTE_PROVIDERS),
  address: blankable(
    z
      .string()
      .trim()
      .max(300)
      .regex(/^https?:\/\/[^\s@?#]+$/, ADDRESS)
      .refine((address) => URL.canParse(address), ADDRESS),
  ).describe('For ollama, llamacpp and custom.'),
  key: blankable(
    z
      .string()
      .trim()
      .max(500)
      .regex(/^[!-~]+$/, 'A key has no spaces or special letters. Paste it again.'),
  ).describe('Left out, the stored one is used, if it is for the same provider and address.'),
});
export type AiAccount = z.output<typeof account>;

const connection = account.extend({
  provider: z.enum(AI_PROVIDERS),
  model: requiredText('Model', 200),
  languages: languages.min(1).max(LANGUAGES.length).optional().describe("Left out, the model's own."),
});
export type AiConnection = z.output<typeof connection>;

const builtIn = z.object({
  id: z.string(),
  name: z.string(),
  note: z.string(),
  languages,
  bytes: z.number(),
  memoryBytes: z.number(),
  state: z.enum(['absent', 'downloading', 'checking', 'stopped', 'ready']),
  receivedBytes: z.number(),
  problem: z.string().nullable().describe('Why the download stopped.'),
});
export type BuiltIn = z.output<typeof builtIn>;

const overview = z.object({
  connection: z
    .object({
      source: z.enum(['environment', 'console']),
      provider: z.enum(AI_PROVIDERS),
      model: z.string(),
      name: z.string(),
      address: z.string().nullable(),
      hasKey: z.boolean(),
      languages,
      simulated: z.boolean(),
      ready: z.boolean().describe("False while a built-in model's file is missing."),
    })
    .nullable(),
  builtIn: z.array(builtIn),
  machine: z.object({ memoryBytes: z.number(), freeDiskBytes: z.number() }),
});
export type AiOverview = z.output<typeof overview>;

const sample = z.object({
  brief: z.string(),
  text: z.string(),
  model: z.string(),
  seconds: z.number(),
  inputTokens: z.int(),
  outputTokens: z.int(),
  usd: z.number(),
  estimated: z.boolean().describe('False when the provider stated the cost.'),
});
export type AiSample = z.output<typeof sample>;

const byModel = z.object({ model: z.string().max(40) });

export const aiRoutes = {
  'GET /api/admin/ai': {
    summary: 'The AI in use, and the built-in models',
    access: 'admin',
    output: overview,
  },
  'PUT /api/admin/ai': {
    summary: 'Connect an AI. A provider must answer first; a built-in model is downloaded if need be',
    access: 'admin',
    body: connection,
    output: done,
  },
  'DELETE /api/admin/ai': {
    summary: 'Disconnect the AI, and forget its key',
    access: 'admin',
    output: done,
  },
  'POST /api/admin/ai/models': {
    summary: "A provider's models that write text",
    access: 'admin',
    body: account,
    output: z.object({ models: z.array(z.string()) }),
  },
  'POST /api/admin/ai/test': {
    summary: 'Write a sample post with the AI in use, or with a provider that is not yet connected',
    access: 'admin',
    body: z.object({ connection: connection.extend({ provider: account.shape.provider }).optional() }),
    output: sample,
  },
  'POST /api/admin/ai/built-in/:model': {
    summary: 'Start or resume the download of a built-in model',
    access: 'admin',
    params: byModel,
    output: done,
  },
  'DELETE /api/admin/ai/built-in/:model': {
    summary: "Cancel a built-in model's download, or delete its file",
    access: 'admin',
    params: byModel,
    output: done,
  },
} as const satisfies Routes;
