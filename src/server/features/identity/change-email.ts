import { and, eq, ne } from 'drizzle-orm';
import type { EmailState } from '../../../domain/team/account.ts';
import type { Db } from '../../infra/db/database.ts';
import { AppError, conflict, isUniqueViolation } from '../../infra/errors.ts';
import { mailLink, NO_MAIL_SERVER, queueMail } from '../mail/mail.ts';
import { inTransaction, type Services } from '../services.ts';
import {
  countEmailLink,
  dropPendingEmail,
  mailEmailLink,
  pendingEmailOf,
  readEmailLink,
} from './email-links.ts';
import { requireRecentPassword } from './log-in.ts';
import type { Session } from './sessions.ts';
import { emailLinks, passwordResets } from './tables.ts';
import { findUser, getUser, lockUser, updateUser, type User } from './users.ts';

const emailTaken = () => conflict('email_taken', 'Another account has this email address.');

/** The old address stays in force until the new one is confirmed. Returns what to tell the user. */
export async function changeEmail(
  outer: Services,
  session: Session,
  { email, currentPassword }: { email: string; currentPassword?: string | undefined },
): Promise<string> {
  await requireRecentPassword(outer, session, currentPassword);
  await countEmailLink(outer, session.userId, email);

  return inTransaction(outer, async (services) => {
    const { db, mailer } = services;
    const user = await lockUser(db, session.userId);
    if (user.email === email) throw conflict('same_email', 'That is already your email address.');
    if (((await findUser(db, email)) ?? user).id !== user.id) throw emailTaken();
    if (!mailer) {
      await moveTo(db, user, email, user.emailState === 'unconfirmed' ? 'unconfirmed' : 'trusted');
      return `Your email address is now ${email}.`;
    }
    await dropPendingEmail(db, user);
    await mailEmailLink(services, user.id, email);
    await tellOldAddress(services, user, 'Your Chapisha email address is about to change', [
      `Someone logged in to your Chapisha account has asked to move it to ${email}.`,
      `If that was not you, choose a new password now, which stops the change: ${mailLink(services, '/forgot-password')}`,
    ]);
    return `We sent a link to ${email}. Your address changes when you open it.`;
  });
}

/** Mails a link to the address that waits for one, and returns that address. */
export async function resendEmailLink(outer: Services, userId: string): Promise<string> {
  if (!outer.mailer) throw new AppError(503, 'mail_not_set_up', NO_MAIL_SERVER);
  return inTransaction(outer, async (services) => {
    const user = await lockUser(services.db, userId);
    const pending = await pendingEmailOf(services, user);
    if (!pending && user.emailState === 'confirmed')
      throw conflict('already_confirmed', 'Your email address is already confirmed.');
    const email = pending ?? user.email;
    await countEmailLink(services, userId, email);
    await mailEmailLink(services, userId, email);
    return email;
  });
}

export async function keepEmail({ db }: Services, userId: string): Promise<void> {
  await dropPendingEmail(db, await getUser(db, userId));
}

/** Returns the address that is now confirmed. */
export function confirmEmail(outer: Services, token: string): Promise<string> {
  return inTransaction(outer, async (services) => {
    const { db } = services;
    const user = await lockUser(db, (await readEmailLink(services, token)).userId);
    // Read again under the lock, since a new password may just have ended it.
    const { email } = await readEmailLink(services, token);
    if (email === user.email) {
      await updateUser(db, user.id, { emailState: 'confirmed' });
      return email;
    }
    await moveTo(db, user, email, 'confirmed');
    await tellOldAddress(services, user, 'Your Chapisha email address was changed', [
      `Your Chapisha account now uses ${email}, and no more mail comes here.`,
      `If that was not you, tell us at once: ${mailLink(services, '/contact')}`,
    ]);
    return email;
  });
}

/** No link that went to the old address works afterwards. */
async function moveTo(db: Db, { id }: User, email: string, emailState: EmailState): Promise<void> {
  await updateUser(db, id, { email, emailState }).catch((error: unknown) => {
    throw isUniqueViolation(error) ? emailTaken() : error;
  });
  await db.delete(emailLinks).where(and(eq(emailLinks.userId, id), ne(emailLinks.email, email)));
  await db.delete(passwordResets).where(eq(passwordResets.userId, id));
}

// An unconfirmed old address is not told. It may be a typo, and its owner must not be offered the account.
async function tellOldAddress(services: Services, user: User, subject: string, paragraphs: string[]) {
  if (user.emailState !== 'unconfirmed')
    await queueMail(services, { to: user.email, subject, text: paragraphs.join('\n\n') });
}
