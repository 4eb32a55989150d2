import { z } from 'zod';
import { KEY_HISTORY_DAYS, MAX_KEY_DAYS, MAX_KEY_NAME_LENGTH } from '../domain/automation/keys.ts';
import { SCOPES } from '../domain/team/scopes.ts';
import { byId, done, id, instant, requiredText } from './fields.ts';
import type { Routes } from './route.ts';

const chooseScope = `Choose at least one scope from ${SCOPES.join(', ')}.`;
export const scopeList = z
  .array(z.enum(SCOPES, chooseScope), chooseScope)
  .min(1, chooseScope)
  .max(20)
  .transform((chosen) => SCOPES.filter((scope) => chosen.includes(scope)));

const badDays = `A key lasts from 1 to ${MAX_KEY_DAYS} days, or has no end.`;

const key = z.object({
  id,
  name: z.string(),
  kind: z.enum(['key', 'connection']).describe('A connection is an MCP client that was allowed by OAuth.'),
  hint: z.string().describe("A key's last characters, or the site to which a connection's consent returned."),
  scopes: z.array(z.enum(SCOPES)),
  state: z.enum(['active', 'expired', 'revoked']),
  maker: z.string().nullable().describe("A teammate's name. Null for your own."),
  createdAt: instant,
  lastUsedAt: instant.nullable().describe('To the nearest minute.'),
  endsAt: instant.nullable().describe('When it expires, or expired or was revoked.'),
});
export type KeyView = z.infer<typeof key>;

const action = z.object({
  at: instant,
  call: z.string(),
  words: z.string(),
  postId: id.nullable(),
  postText: z.string().nullable().describe('How that post began.'),
});
export type KeyAction = z.infer<typeof action>;

const mine = { access: 'viewer', scope: 'session-only' } as const;

export const keyRoutes = {
  'GET /api/keys': {
    ...mine,
    summary: "List your keys and connections in this workspace, newest first. The owner sees everyone's",
    output: z.object({ keys: z.array(key), mcpUrl: z.string() }),
  },
  'POST /api/keys': {
    ...mine,
    summary: 'Make a key for this workspace. It is shown only in this answer',
    body: z.object({
      name: requiredText('The name', MAX_KEY_NAME_LENGTH),
      scopes: scopeList,
      days: z
        .int(badDays)
        .min(1, badDays)
        .max(MAX_KEY_DAYS, badDays)
        .nullish()
        .describe('How long it works. Default: until it is revoked.'),
    }),
    output: key.extend({ key: z.string().describe('Send it as a bearer token.') }),
  },
  'DELETE /api/keys/:id': {
    ...mine,
    summary: 'Revoke a key or a connection at once',
    params: byId,
    output: done,
  },
  'GET /api/keys/:id/activity': {
    ...mine,
    summary: `The latest 200 things that a key did in ${KEY_HISTORY_DAYS} days, apart from reading`,
    params: byId,
    output: z.array(action),
  },
} as const satisfies Routes;
