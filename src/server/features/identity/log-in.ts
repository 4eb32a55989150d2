import type { FastifyRequest } from 'fastify';
import { MINUTE } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { AppError, badInput } from '../../infra/errors.ts';
import { countAttempt, forgetAttempts, type RateLimit } from '../../infra/rate-limit.ts';
import type { Services } from '../services.ts';
import { knownBrowser } from './known-browser.ts';
import { passwordMatches } from './passwords.ts';
import { isFreshSession, startSession, type Session } from './sessions.ts';
import { findUser, getUser, type User } from './users.ts';

const PER_ACCOUNT: RateLimit = {
  name: 'login',
  what: 'attempts to log in to this account',
  max: 10,
  windowMs: 15 * MINUTE,
};
// Counted apart from logins, so that a stranger's guesses do not stop the owner from changing the password.
const SIGNED_IN: RateLimit = { ...PER_ACCOUNT, name: 'password', what: 'wrong passwords' };
// Far higher, because a mobile carrier puts thousands of people behind one address.
const PER_ADDRESS: RateLimit = {
  name: 'login-address',
  what: 'attempts to log in from your network',
  max: 2000,
  windowMs: 15 * MINUTE,
};

export async function logIn(
  services: Services,
  { emailOrUsername, password }: { emailOrUsername: string; password: string },
  request: FastifyRequest,
): Promise<{ user: User; token: string }> {
  const user = await findUser(services.db, emailOrUsername);
  // A browser that has logged in before has its own count, so strangers' guesses cannot lock it out.
  const guesser = user ? (knownBrowser(services, request, user) ?? user.id) : emailOrUsername.toLowerCase();
  await countAttempt(services, PER_ACCOUNT, guesser);
  await countAttempt(services, PER_ADDRESS, request.ip);

  if (!(await passwordMatches(password, user?.passwordHash)) || !user) {
    throw new AppError(401, 'wrong_credentials', 'Login failed. Please check your credentials.');
  }
  await forgetAttempts(services.db, PER_ACCOUNT, guesser);
  return { user, token: await startSession(services, user.id, request.headers['user-agent']) };
}

/** Asks a signed-in user for the password again. */
export async function confirmPassword(services: Services, user: User, password: string): Promise<void> {
  await countAttempt(services, SIGNED_IN, user.id);
  if (!(await passwordMatches(password, user.passwordHash)))
    throw badInput('wrong_password', 'That is not your password.');
  await forgetAttempts(services.db, SIGNED_IN, user.id);
}

/** Asks for the password unless the login was minutes ago, because someone may have borrowed the phone. */
export async function requireRecentPassword(
  services: Services,
  session: Session,
  password: string | undefined,
) {
  if (password) return confirmPassword(services, await getUser(services.db, session.userId), password);
  if (!(await isFreshSession(services, session.id)))
    throw new AppError(403, 'password_required', 'Enter your current password to make this change.');
}

export async function forgetWrongPasswords(db: Db, userId: string): Promise<void> {
  for (const limit of [PER_ACCOUNT, SIGNED_IN]) await forgetAttempts(db, limit, userId);
}
