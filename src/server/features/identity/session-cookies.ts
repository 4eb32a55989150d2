import type { FastifyReply, FastifyRequest } from 'fastify';
import { SECOND } from '../../../domain/time/durations.ts';
import { hashToken, sameToken } from '../../infra/tokens.ts';
import { SESSION_LIFE } from './sessions.ts';

const SESSION_COOKIE = 'chapisha_session';
const XSRF_COOKIE = 'XSRF-TOKEN';

export function sessionCookie(request: FastifyRequest): string | undefined {
  return request.cookies[SESSION_COOKIE];
}

export function setSessionCookies(reply: FastifyReply, token: string): void {
  // Browsers drop a Secure cookie that comes over plain HTTP.
  const options = {
    path: '/',
    sameSite: 'lax',
    secure: reply.request.protocol === 'https',
    maxAge: SESSION_LIFE / SECOND,
  } as const;
  reply.setCookie(SESSION_COOKIE, token, { ...options, httpOnly: true });
  reply.setCookie(XSRF_COOKIE, xsrfToken(token), options);
}

/** Also has the browser drop its HTTP cache, which holds the user's pictures. */
export function clearSessionCookies(reply: FastifyReply): void {
  reply.clearCookie(SESSION_COOKIE, { path: '/' }).clearCookie(XSRF_COOKIE, { path: '/' });
  reply.header('clear-site-data', '"cache"');
}

export function hasXsrfHeader(request: FastifyRequest, token: string): boolean {
  return sameToken(String(request.headers['x-xsrf-token']), xsrfToken(token));
}

// Derived from the session, so a cookie planted by another site can never match.
function xsrfToken(sessionToken: string): string {
  return hashToken(`xsrf:${sessionToken}`);
}
