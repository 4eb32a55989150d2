import { z } from 'zod';
import { SCOPES } from '../domain/team/scopes.ts';
import { id } from './fields.ts';
import { scopeList } from './keys.ts';
import type { Routes } from './route.ts';

const request = z.string().max(8000).describe('The query with which the client opened /oauth/authorize.');
const onwards = z.object({ redirectTo: z.string() });

/** The public routes answer in OAuth's own shapes, errors included. */
export const oauthRoutes = {
  'GET /.well-known/oauth-protected-resource': {
    summary: 'Where an MCP client gets its token (RFC 9728)',
    access: 'public',
  },
  'GET /.well-known/oauth-protected-resource/mcp': {
    summary: 'The same, at the address that /mcp names',
    access: 'public',
  },
  'GET /.well-known/oauth-authorization-server': {
    summary: "The OAuth server's addresses and abilities (RFC 8414)",
    access: 'public',
  },
  'POST /oauth/register': { summary: 'Register an MCP client (RFC 7591)', access: 'public' },
  'POST /oauth/token': {
    summary: 'Trade a code or a refresh token for tokens that work at /mcp',
    access: 'public',
    form: true,
  },
  'POST /oauth/revoke': {
    summary: 'End the connection to which a token belongs (RFC 7009)',
    access: 'public',
    form: true,
  },
  'POST /api/oauth/preview': {
    summary: 'Check a request for access, and say who makes it. Nothing is stored',
    access: 'self',
    body: z.object({ request }),
    output: z.object({
      name: z.string().describe('What the client calls itself, which nobody has checked.'),
      returnsTo: z.string().describe('The site or app that gets the access.'),
      isLocal: z.boolean().describe("It is a program on the user's own device."),
      asked: z.array(z.enum(SCOPES)),
      earlier: z
        .object({ id, workspaceId: id, scopes: z.array(z.enum(SCOPES)) })
        .nullable()
        .describe('The connection that you last used with this client.'),
    }),
  },
  'POST /api/oauth/allow': {
    summary: 'Allow a request for access, in one workspace',
    access: 'self',
    body: z.object({
      request,
      workspaceId: id,
      scopes: scopeList,
      replace: z.boolean().default(false).describe('Revoke the `earlier` connection.'),
    }),
    output: onwards,
  },
  'POST /api/oauth/deny': {
    summary: 'Turn down a request for access',
    access: 'self',
    body: z.object({ request }),
    output: onwards,
  },
} as const satisfies Routes;
