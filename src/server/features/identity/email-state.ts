import { and, eq } from 'drizzle-orm';
import { isLive, type Config } from '../../infra/config.ts';
import type { Db } from '../../infra/db/database.ts';
import { AppError } from '../../infra/errors.ts';
import type { Services } from '../services.ts';
import { users } from './tables.ts';
import { getUser, type User } from './users.ts';

/**
 * Until it is confirmed, an account on a live site cannot use paid services or have its own text mailed to
 * anyone.
 */
export const mustConfirmEmail = (config: Config, { emailState }: Pick<User, 'emailState'>) =>
  emailState === 'unconfirmed' && isLive(config);

export const howToConfirm = ({ mailer }: Services) =>
  mailer
    ? 'Open the link that we mailed, or ask for a new one in Profile Settings.'
    : 'This site sends no email, so ask its support to vouch for the account.';

export const emailUnconfirmed = (message: string) => new AppError(403, 'email_unconfirmed', message);

/** `action` completes "before you ...". */
export async function requireConfirmed(services: Services, userId: string, action: string): Promise<void> {
  if (mustConfirmEmail(services.config, await getUser(services.db, userId)))
    throw emailUnconfirmed(`Confirm your email address before you ${action}. ${howToConfirm(services)}`);
}

/** Lets an operator confirm an account without the link. Returns false if it needed no confirming. */
export async function vouchFor(db: Db, userId: string): Promise<boolean> {
  const changed = await db
    .update(users)
    .set({ emailState: 'trusted' })
    .where(and(eq(users.id, userId), eq(users.emailState, 'unconfirmed')))
    .returning({ id: users.id });
  return changed.length > 0;
}
