import { z } from 'zod';
import { CLIENT_FAILURES, CONNECT_LINK_DAYS, type ClientFailure } from '../domain/networks/connect-links.ts';
import { byId, done, id, instant, network, linkDays } from './fields.ts';
import type { Routes } from './route.ts';

const link = z.object({
  id,
  url: z.string(),
  expiresAt: instant,
  connected: z
    .array(z.object({ network, name: z.string(), handle: z.string().nullable() }))
    .describe('The accounts that came through it and are still connected.'),
});
export type ConnectLinkView = z.infer<typeof link>;

const token = z.string().max(100);
const failure = z.enum(Object.keys(CLIENT_FAILURES) as ClientFailure[]);

export const connectLinkRoutes = {
  'POST /api/connect-links': {
    summary: 'Make a link with which a client connects their own accounts, without a login',
    access: 'editor',
    scope: 'session-only',
    body: z.object({
      days: linkDays(CONNECT_LINK_DAYS),
    }),
    output: done.extend(link.shape),
  },
  'GET /api/connect-links': {
    summary: 'List the links to connect accounts that still work, latest first',
    access: 'editor',
    scope: 'session-only',
    output: z.array(link),
  },
  'DELETE /api/connect-links/:id': {
    summary: 'Revoke a link to connect accounts. What it connected stays connected',
    access: 'editor',
    scope: 'session-only',
    params: byId,
    output: done,
  },
  'GET /connect': {
    summary: 'The page for a client whose return from a network could not be finished',
    access: 'public',
  },
  'GET /connect/:token': {
    summary: "The client's page for connecting accounts. Opening it changes nothing",
    access: 'public',
    params: z.object({ token }),
    query: z.object({
      choose: id.optional().catch(undefined),
      failed: failure.optional().catch(undefined),
      done: z.literal('1').optional().catch(undefined),
      leftOut: network.optional().catch(undefined),
    }),
  },
  'GET /connect/:token/:network': {
    summary: "Send the client to a network's consent page",
    access: 'public',
    params: z.object({ token, network }),
    query: z.object({ kind: z.string().max(20).optional() }),
  },
  'POST /connect/:token': {
    summary: 'Connect the accounts that the client ticked, each sent as `account:<id>`',
    access: 'public',
    form: true,
    params: z.object({ token }),
    body: z.object({ choice: id }).catchall(z.string().max(10)),
  },
} as const satisfies Routes;
