import { MINUTE } from '../../../domain/time.ts';
import type { Db } from '../../infra/db/database.ts';
import { AppError, badInput } from '../../infra/errors.ts';
import { countAttempt, forgetAttempts, type RateLimit } from '../../infra/rate-limit.ts';
import type { Services } from '../services.ts';
import { passwordMatches } from './passwords.ts';
import { startSession } from './sessions.ts';
import { findUser, type User } from './users.ts';

const PER_ACCOUNT: RateLimit = {
  name: 'login',
  what: 'attempts to log in to this account',
  max: 10,
  windowMs: 15 * MINUTE,
};
// Far higher, because a mobile carrier puts thousands of people behind one address.
const PER_ADDRESS: RateLimit = {
  name: 'login-address',
  what: 'attempts to log in from your network',
  max: 2000,
  windowMs: 15 * MINUTE,
};

export async function logIn(
  services: Services,
  attempt: { emailOrUsername: string; password: string; address: string; userAgent: string | undefined },
): Promise<string> {
  const user = await findUser(services.db, attempt.emailOrUsername);
  const account = user?.id ?? attempt.emailOrUsername.toLowerCase();
  await countAttempt(services, PER_ACCOUNT, account);
  await countAttempt(services, PER_ADDRESS, attempt.address);

  if (!(await passwordMatches(attempt.password, user?.passwordHash)) || !user) {
    throw new AppError(401, 'wrong_credentials', 'Login failed. Please check your credentials.');
  }
  await forgetLoginAttempts(services.db, user.id);
  return startSession(services, user.id, attempt.userAgent);
}

/** Asks a signed-in user for the password again. Guesses count against the same limit as logins. */
export async function confirmPassword(services: Services, user: User, password: string): Promise<void> {
  await countAttempt(services, PER_ACCOUNT, user.id);
  if (!(await passwordMatches(password, user.passwordHash)))
    throw badInput('wrong_password', 'That is not your password.');
  await forgetLoginAttempts(services.db, user.id);
}

export function forgetLoginAttempts(db: Db, userId: string): Promise<void> {
  return forgetAttempts(db, PER_ACCOUNT, userId);
}
