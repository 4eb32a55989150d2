import type { FastifyReply, FastifyRequest } from 'fastify';
import { DAY, SECOND } from '../../../domain/time/durations.ts';
import { randomToken, sameToken } from '../../infra/tokens.ts';
import type { Services } from '../services.ts';
import type { User } from './users.ts';

const COOKIE = 'chapisha_known';
// The longest that browsers keep a cookie.
const LIFE = 400 * DAY;
// More than one, because several people often share a shop's phone.
const ACCOUNTS_REMEMBERED = 5;

/**
 * The signed mark that this browser got when the user last logged in on it. Changing the password voids
 * every mark.
 */
export function knownBrowser(services: Services, request: FastifyRequest, user: User): string | undefined {
  return marksOf(request).find((mark) => sameToken(mark, markFor(services, user, mark.split('.')[0] ?? '')));
}

/**
 * Marks the browser, so that its wrong passwords are counted apart from strangers'. The mark signs nobody
 * in, and stays after a logout.
 */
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
