import type { Received } from '../../contract/index.ts';
import { INVITED_ONLY } from '../../domain/account.ts';
import { HOUR } from '../../domain/time.ts';
import { chooseMailTopics } from '../features/identity/mail-topics.ts';
import { hashPassword } from '../features/identity/passwords.ts';
import { startSession } from '../features/identity/sessions.ts';
import { createUser } from '../features/identity/users.ts';
import { inTransaction, type Services } from '../features/services.ts';
import { appointFirstOperator } from '../features/support/first-operator.ts';
import { createWorkspace } from '../features/workspaces/workspaces.ts';
import { AppError } from '../infra/errors.ts';
import { countAttempt, type RateLimit } from '../infra/rate-limit.ts';
import { acceptInvite, readInvite } from './team/invites.ts';

// There is no account to count by yet, and a mobile carrier puts thousands of people behind one address.
const PER_ADDRESS: RateLimit = {
  name: 'register',
  what: 'new accounts from your network',
  max: 1000,
  windowMs: HOUR,
};

/** Creates a user with a workspace of their own, and gives a session's token. */
export async function register(
  outer: Services,
  input: Received<'POST /api/auth/register', 'body'>,
  address: string,
  userAgent?: string,
): Promise<string> {
  await countAttempt(outer, PER_ADDRESS, address);
  const { password, marketing, invitation, role = 'Other', ...details } = input;
  if (!invitation && outer.config.REGISTRATION === 'invited')
    throw new AppError(403, 'invited_only', INVITED_ONLY);
  // Before the account, so that a made-up invitation cannot be used to learn which names are taken.
  if (invitation) await readInvite(outer, invitation);
  const passwordHash = await hashPassword(password);
  return inTransaction(outer, async (services) => {
    const user = await createUser(services.db, {
      ...details,
      role,
      passwordHash,
      createdAt: services.clock(),
    });
    await createWorkspace(services, user.id, user.company || user.fullName);
    await chooseMailTopics(services, user.id, { marketing }, 'register');
    const joined = invitation ? await acceptInvite(services, user.id, invitation) : undefined;
    await appointFirstOperator(services);
    return startSession(services, user.id, userAgent, joined?.id);
  });
}
