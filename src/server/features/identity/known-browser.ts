import type { FastifyReply, FastifyRequest } from 'fastify';
import { DAY, SECOND } from '../../../domain/time/durations.ts';
import { randomToken, sameToken } from '../../infra/tokens.ts';
import type { Services } from '../services.ts';
import type { User } from './users.ts';

const COOKIE = 'chapisha_known';
// The longest that browsers keep a cookie.
const LIFE = 400 * DAY;
// A shop's phone is shared.
const ACCOUNTS_REMEMBERED = 5;

/** The mark that this browser got when it last proved the user's password. A new password ends every mark. */
export function knownBrowser(services: Services, request: FastifyRequest, user: User): string | undefined {
  return marksOf(request).find((mark) => sameToken(mark, markFor(services, user, mark.split('.')[0] ?? '')));
}

/** It outlives a logout, and opens nothing: it only gives the browser a count of wrong passwords of its own. */
export function rememberBrowser(services: Services, reply: FastifyReply, user: User): void {
  const { request } = reply;
  const mark = knownBrowser(services, request, user) ?? markFor(services, user, randomToken());
  const marks = [...new Set([mark, ...marksOf(request)])].slice(0, ACCOUNTS_REMEMBERED);
  reply.setCookie(COOKIE, marks.join('~'), {
    path: '/api/auth',
    httpOnly: true,
    sameSite: 'strict',
    secure: request.protocol === 'https',
    maxAge: LIFE / SECOND,
  });
}

const marksOf = ({ cookies }: FastifyRequest) => cookies[COOKIE]?.split('~', ACCOUNTS_REMEMBERED) ?? [];

const markFor = ({ vault }: Services, { id, passwordHash }: User, nonce: string) =>
  `${nonce}.${vault.sign(`browser:${id}:${passwordHash}:${nonce}`)}`;
