import { and, eq, gt, lte } from 'drizzle-orm';
import { after, HOUR } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { AppError, badInput } from '../../infra/errors.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import { hashToken, randomToken } from '../../infra/tokens.ts';
import { mailLink, NO_MAIL_SERVER, queueMail } from '../mail/mail.ts';
import { inTransaction, type Services } from '../services.ts';
import { dropPendingEmail } from './email-links.ts';
import { mustConfirmEmail } from './email-state.ts';
import { forgetWrongPasswords, requireRecentPassword } from './log-in.ts';
import { hashPassword } from './passwords.ts';
import { endAllSessions, type Session } from './sessions.ts';
import { passwordResets } from './tables.ts';
import { findUser, lockUser, updateUser, type User } from './users.ts';

const RESET_LIFE = HOUR;

const hourly = (name: string, what: string, max: number): RateLimit => ({ name, what, max, windowMs: HOUR });
const CHANGES = hourly('change-password', 'password changes', 10);
const RESETS_PER_EMAIL = hourly('reset', 'reset links for this address', 5);
const RESETS_PER_ADDRESS = hourly('reset-address', 'reset links from your network', 500);

export async function changePassword(
  services: Services,
  session: Session,
  { newPassword, currentPassword }: { newPassword: string; currentPassword?: string | undefined },
): Promise<User> {
  await requireRecentPassword(services, session, currentPassword);
  await countAttempt(services, CHANGES, session.userId);
  const passwordHash = await hashPassword(newPassword);
  return inTransaction(services, (inner) => setPassword(inner, session.userId, { passwordHash }, session.id));
}

/** Every refusal comes before the look-up, so none tells whether the account exists. */
export async function requestReset(outer: Services, email: string, address: string): Promise<void> {
  if (!outer.mailer) throw new AppError(503, 'mail_not_set_up', NO_MAIL_SERVER);
  await countAttempt(outer, RESETS_PER_ADDRESS, address);
  await countAttempt(outer, RESETS_PER_EMAIL, email.toLowerCase());

  await inTransaction(outer, async (services) => {
    const user = await findUser(services.db, email);
    if (!user) return;
    const token = randomToken();
    await services.db.insert(passwordResets).values({
      tokenHash: hashToken(token),
      userId: user.id,
      expiresAt: after(services.clock(), RESET_LIFE),
    });
    await queueMail(services, {
      to: user.email,
      subject: 'Reset your Chapisha password',
      text: [
        'Choose a new password here. The link works once, for one hour:',
        mailLink(services, `/reset-password/${token}`),
        'If you did not ask for this, ignore it. Your password stays as it is.',
      ].join('\n\n'),
    });
  });
}

/** Returns the user whose password the link would reset. */
export async function readResetLink({ db, clock }: Services, token: string): Promise<string> {
  const [link] = await db
    .select()
    .from(passwordResets)
    .where(and(eq(passwordResets.tokenHash, hashToken(token)), gt(passwordResets.expiresAt, clock())));
  if (!link) throw badInput('bad_reset_link', 'Reset failed. Link may be invalid or expired.');
  return link.userId;
}

/** `endAccess` runs first in the same transaction, to end whatever else the old password opened. */
export async function resetPassword(
  outer: Services,
  token: string,
  password: string,
  endAccess: (services: Services, userId: string) => Promise<void>,
): Promise<User> {
  // Hashing is slow, so a dead link is refused before it.
  const userId = await readResetLink(outer, token);
  const passwordHash = await hashPassword(password);
  return inTransaction(outer, async (services) => {
    await endAccess(services, userId);
    await lockUser(services.db, userId);
    await readResetLink(services, token);
    // The link came by mail, which proves the address.
    return setPassword(services, userId, { passwordHash, emailState: 'confirmed' });
  });
}

export async function pruneResets(db: Db, now: Date): Promise<void> {
  await db.delete(passwordResets).where(lte(passwordResets.expiresAt, now));
}

async function setPassword(
  services: Services,
  userId: string,
  changes: { passwordHash: string; emailState?: 'confirmed' },
  keptSession?: string,
): Promise<User> {
  const { db } = services;
  const user = await updateUser(db, userId, changes);
  await endAllSessions(db, userId, keptSession);
  await db.delete(passwordResets).where(eq(passwordResets.userId, userId));
  await dropPendingEmail(db, user);
  await forgetWrongPasswords(db, userId);
  if (mustConfirmEmail(services.config, user)) return user;
  await queueMail(services, {
    to: user.email,
    subject: 'Your Chapisha password was changed',
    text: [
      'The password of your Chapisha account has just been changed, and other devices are signed out.',
      `If that was not you, choose a new one now: ${mailLink(services, '/forgot-password')}`,
    ].join('\n\n'),
  });
  return user;
}
