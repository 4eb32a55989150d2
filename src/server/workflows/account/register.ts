import type { Received } from '../../../contract/index.ts';
import { BLANK_BRAND, businessName } from '../../../domain/brand/brand.ts';
import { INVITED_ONLY } from '../../../domain/team/account.ts';
import { HOUR } from '../../../domain/time/durations.ts';
import { saveBrand } from '../../features/brand/brand.ts';
import { mailEmailLink } from '../../features/identity/email-links.ts';
import { chooseMailTopics } from '../../features/identity/mail-topics.ts';
import { appointFirstOperator } from '../../features/identity/operators/first-operator.ts';
import { hashPassword } from '../../features/identity/passwords.ts';
import { startSession } from '../../features/identity/sessions.ts';
import { users } from '../../features/identity/tables.ts';
import { createUser, type User } from '../../features/identity/users.ts';
import { inTransaction, type Services } from '../../features/services.ts';
import { acceptInvite, readInvite } from '../../features/team/invites.ts';
import { createWorkspace } from '../../features/workspaces/workspaces.ts';
import { isLive } from '../../infra/config.ts';
import { lockName } from '../../infra/db/lock-name.ts';
import { AppError } from '../../infra/errors.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';

// There is no account to count by yet, and a mobile carrier puts thousands of people behind one address.
const PER_ADDRESS: RateLimit = {
  name: 'register',
  what: 'new accounts from your network',
  max: 1000,
  windowMs: HOUR,
};

/** A live site that sells nothing is private unless it says otherwise, once its first account is made. */
export async function isInvitedOnly({ config, db }: Services): Promise<boolean> {
  if (config.REGISTRATION) return config.REGISTRATION === 'invited';
  if (config.BILLING === 'on' || !isLive(config)) return false;
  return (await db.select({ id: users.id }).from(users).limit(1)).length > 0;
}

/** Creates a user with a workspace of their own, and starts a session. */
export async function register(
  outer: Services,
  input: Received<'POST /api/auth/register', 'body'>,
  address: string,
  userAgent?: string,
): Promise<{ user: User; token: string }> {
  await countAttempt(outer, PER_ADDRESS, address);
  const { password, marketing, invitation, role = 'Other', ...details } = input;
  // Before the account, so that a made-up invitation cannot be used to learn which names are taken.
  if (invitation) await readInvite(outer, invitation);
  const passwordHash = await hashPassword(password);
  return inTransaction(outer, async (services) => {
    // Of two who register at once, only one makes the first account.
    if (!invitation) await lockName(services.db, 'register');
    if (!invitation && (await isInvitedOnly(services))) throw new AppError(403, 'invited_only', INVITED_ONLY);
    const user = await createUser(services.db, {
      ...details,
      role,
      passwordHash,
      emailState: isLive(services.config) ? 'unconfirmed' : 'trusted',
      createdAt: services.clock(),
    });
    const own = await createWorkspace(services, user.id, user.company || user.fullName);
    if (user.company) await saveBrand(services, own.id, { ...BLANK_BRAND, name: businessName(user.company) });
    await chooseMailTopics(services, user.id, { marketing }, 'register');
    const joined = invitation ? await acceptInvite(services, user.id, invitation) : undefined;
    await appointFirstOperator(services);
    if (services.mailer) await mailEmailLink(services, user.id, user.email);
    return { user, token: await startSession(services, user.id, userAgent, joined?.id) };
  });
}
