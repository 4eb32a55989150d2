import type { FastifyInstance } from 'fastify';
import { newToken } from '../../core/credentials.ts';
import { grantFor } from '../../core/grants.ts';
import { textOf, type Params } from '../../core/request.ts';
import { SECOND } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import { oneAccountOf, serveConsent, type Applicant } from '../../pages/consent.ts';
import { pageErrors } from '../../pages/layout.ts';
import type { Account } from '../profiles.ts';
import { codes } from './grants.ts';

const CODE_LIFE = 30 * SECOND;
const SCOPES = [
  'tweet.read',
  'users.read',
  'tweet.write',
  'media.write',
  'tweet.moderate.write',
  'offline.access',
];

type Ask = Applicant & { scopes: string[]; challenge: string; challengeMethod: 'S256' | 'plain' };

export function serveAuthorize(app: FastifyInstance, world: World): void {
  serveConsent<Ask>(app, world, {
    route: '/i/oauth2/authorize',
    title: 'Connect a sample X account',
    read: (query, applicant) => readAsk(world, query, applicant),
    ...oneAccountOf<Ask>(world, 'x', (ask, account) => issueCode(world, ask, account)),
  });
}

function readAsk(world: World, query: Params, applicant: Applicant): Ask {
  const { badRequest } = pageErrors(world);
  const scopes = (textOf(query, 'scope') ?? '').split(' ');
  const unknownScope = scopes.find((scope) => !SCOPES.includes(scope));
  const challenge = textOf(query, 'code_challenge');
  const challengeMethod = textOf(query, 'code_challenge_method');

  if (query.response_type !== 'code') throw badRequest('response_type must be “code”.');
  if (applicant.state.length > 500) throw badRequest('state may have at most 500 characters.');
  if (unknownScope !== undefined) {
    throw badRequest(`scope must list known scopes, with spaces between. “${unknownScope}” is not one.`);
  }
  if (!challenge) throw badRequest('code_challenge is required.');
  if (challengeMethod !== 'S256' && challengeMethod !== 'plain') {
    throw badRequest('code_challenge_method must be “S256” or “plain”.');
  }
  return { ...applicant, scopes, challenge, challengeMethod };
}

function issueCode(world: World, ask: Ask, account: Account): string {
  const code = newToken('x-code');
  codes(world).put(code, { ...ask, ...grantFor(world, { ...ask, account }, CODE_LIFE) });
  return code;
}
