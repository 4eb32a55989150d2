import type { FastifyInstance } from 'fastify';
import { newToken } from '../core/credentials.ts';
import { textOf, type Params } from '../core/request.ts';
import { SECOND } from '../core/time.ts';
import type { Account, World } from '../core/world.ts';
import { serveConsent, type Applicant } from '../pages/consent.ts';
import { pageErrors } from '../pages/layout.ts';
import { X_ACCOUNTS } from './accounts.ts';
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
    question: 'Which account may the app use?',
    input: 'radio',
    choices: X_ACCOUNTS.map((account) => ({ account })),
    read: (query, applicant) => readAsk(world, query, applicant),
    chooseAutomatically: (name) => [X_ACCOUNTS.find(({ handle }) => handle === name) ?? X_ACCOUNTS[0]],
    issueCode: (ask, [account]) => issueCode(world, ask, account),
    refusal: { error: 'access_denied' },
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

function issueCode(world: World, ask: Ask, account: Account | undefined): string {
  if (!account) throw pageErrors(world).badRequest('Go back and choose an account.');
  const code = newToken('x-code');
  codes(world).put(code, { ...ask, account, expiresAt: world.now() + CODE_LIFE });
  return code;
}
