import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { findAccount } from '../../core/accounts.ts';
import { count } from '../../core/counters.ts';
import { originOf } from '../../core/request.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { BLUESKY_ERRORS, failure, invalidRequest, parse, parseBody } from './errors.ts';
import { spend } from './limits.ts';
import { findPerson } from './records.ts';
import { authenticate, endToken, issueToken, livePassword } from './tokens.ts';

export const PDS_PATH = '/bluesky/pds';

const ACCESS_LIFE = 2 * HOUR;
const REFRESH_LIFE = 90 * DAY;
const REFRESH_GRACE = 2 * HOUR;
const HANDLE = /^(?=.{1,253}$)(?:(?!-)[a-z\d-]{1,63}(?<!-)\.)+[a-z][a-z\d-]{0,62}(?<!-)$/i;

const loginSchema = z.object({ identifier: z.string(), password: z.string() });
const handleSchema = z.object({ handle: z.string() });
const serviceSchema = z.object({
  aud: z.string().regex(/^did:web:\S+$/, 'Invalid DID'),
  lxm: z.string().optional(),
  exp: z.coerce.number().int().optional(),
});

export function serveSessions(app: FastifyInstance, world: World): void {
  const pair = (account: Account) => ({
    accessJwt: issueToken(world, account, 'access', ACCESS_LIFE),
    refreshJwt: issueToken(world, account, 'refresh', REFRESH_LIFE),
  });

  app.post('/com.atproto.server.createSession', (request, reply) => {
    const { identifier, password } = parseBody(loginSchema, request);
    const account = findAccount(world, 'bluesky', identifier.toLowerCase());
    if (account) spend(world, reply, 'logins', account.id);
    if (!account || livePassword(world, account) !== password) {
      throw failure(401, 'AuthenticationRequired', 'Invalid identifier or password');
    }
    return { ...sessionView(world, request, account), ...pair(account) };
  });

  app.post('/com.atproto.server.refreshSession', (request) => {
    count(world, 'bluesky.refresh');
    const { account, token } = authenticate(world, request, 'refresh');
    refuseBody(request);
    endToken(world, token, REFRESH_GRACE);
    return { ...sessionView(world, request, account), ...pair(account) };
  });

  app.post('/com.atproto.server.deleteSession', (request, reply) => {
    count(world, 'bluesky.revoke');
    const { token } = authenticate(world, request, 'refresh');
    refuseBody(request);
    endToken(world, token);
    return reply.send();
  });

  app.get('/com.atproto.server.getSession', (request) =>
    sessionView(world, request, authenticate(world, request).account),
  );

  app.get('/com.atproto.server.describeServer', (request) => ({
    did: `did:web:${encodeURIComponent(request.host)}`,
    availableUserDomains: ['.bsky.social'],
    inviteCodeRequired: false,
  }));

  app.get('/com.atproto.identity.resolveHandle', ({ query }) => {
    const { handle } = parse(handleSchema, query);
    // Bluesky's own server (0.4.217) takes a malformed handle for a fault of its own.
    if (!HANDLE.test(handle)) throw BLUESKY_ERRORS.serverError();
    const person = findPerson(world, handle);
    if (!person) throw invalidRequest('Unable to resolve handle');
    return { did: person.id };
  });

  app.get('/com.atproto.server.getServiceAuth', (request) => {
    const { account } = authenticate(world, request);
    const { exp, ...claims } = parse(serviceSchema, request.query);
    const life = exp === undefined ? MINUTE : exp * SECOND - world.now();
    if (life <= 0) throw failure(400, 'BadExpiration', 'expiration is in past');
    if (life > (claims.lxm ? HOUR : MINUTE))
      throw failure(400, 'BadExpiration', 'expiration is too far in the future');
    return { token: issueToken(world, account, 'service', life, claims) };
  });
}

function refuseBody({ headers }: FastifyRequest): void {
  if (Number(headers['content-length']) > 0)
    throw invalidRequest('A request body was provided when none was expected');
}

function sessionView(world: World, request: FastifyRequest, { id: did, handle }: Account) {
  const serviceEndpoint = originOf(request) + world.root + PDS_PATH;
  const didDoc = {
    '@context': ['https://www.w3.org/ns/did/v1'],
    id: did,
    alsoKnownAs: [`at://${handle}`],
    service: [{ id: '#atproto_pds', type: 'AtprotoPersonalDataServer', serviceEndpoint }],
  };
  return { did, handle, didDoc, emailConfirmed: true, active: true };
}
