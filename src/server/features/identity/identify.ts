import type { FastifyReply, FastifyRequest } from 'fastify';
import { AppError } from '../../infra/errors.ts';
import type { Services } from '../services.ts';
import { hasXsrfHeader, sessionCookie, setSessionCookies } from './session-cookies.ts';
import { resumeSession, type Session } from './sessions.ts';

export const bearerToken = ({ headers }: FastifyRequest) =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];

/** The session behind a request: its bearer token if it has one, else its cookie. */
export async function identify(
  services: Services,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<Session | undefined> {
  const bearer = bearerToken(request);
  const cookie = sessionCookie(request);
  const token = bearer ?? cookie;
  const session = token ? await resumeSession(services, token) : undefined;
  if (!token || !session) return undefined;

  if (!bearer && !['GET', 'HEAD'].includes(request.method) && !hasXsrfHeader(request, token)) {
    throw new AppError(
      403,
      'xsrf',
      'A write signed in by cookie needs the X-XSRF-TOKEN header, copied from the XSRF-TOKEN cookie.',
    );
  }
  // Images and redirects cannot send a header, so the cookie follows the token.
  if (session.renewed || cookie !== token) setSessionCookies(reply, token);
  return session;
}
