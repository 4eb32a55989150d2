import { and, eq, gt, lte, ne } from 'drizzle-orm';
import { after, DAY, HOUR } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { badInput } from '../../infra/errors.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import { hashToken, randomToken } from '../../infra/tokens.ts';
import { mailLink, queueMail } from '../mail/mail.ts';
import type { Services } from '../services.ts';
import { emailLinks, users } from './tables.ts';
import type { User } from './users.ts';

const LINK_DAYS = 3;

const PER_ACCOUNT: RateLimit = { name: 'email-link', what: 'confirmation links', max: 10, windowMs: DAY };
const PER_EMAIL: RateLimit = {
  name: 'email-link-to',
  what: 'confirmation links for this address',
  max: 5,
  windowMs: HOUR,
};

/** The mail contains nothing that the user typed, because anyone can enter a stranger's address. */
export async function mailEmailLink(services: Services, userId: string, email: string): Promise<void> {
  const token = randomToken();
  const expiresAt = after(services.clock(), LINK_DAYS * DAY);
  await services.db.insert(emailLinks).values({ tokenHash: hashToken(token), userId, email, expiresAt });
  await queueMail(services, {
    to: email,
    subject: 'Confirm your email address',
    text: [
      `Confirm that this is the address of your Chapisha account. The link works for ${LINK_DAYS} days:`,
      mailLink(services, `/confirm-email/${token}`),
      'If you did not ask for this, ignore it.',
    ].join('\n\n'),
  });
}

export async function countEmailLink(services: Services, userId: string, email: string): Promise<void> {
  await countAttempt(services, PER_ACCOUNT, userId);
  await countAttempt(services, PER_EMAIL, email.toLowerCase());
}

export async function readEmailLink({ db, clock }: Services, token: string) {
  const [link] = await db
    .select({ userId: users.id, username: users.username, email: emailLinks.email })
    .from(emailLinks)
    .innerJoin(users, eq(users.id, emailLinks.userId))
    .where(and(eq(emailLinks.tokenHash, hashToken(token)), gt(emailLinks.expiresAt, clock())));
  if (link) return link;
  throw badInput(
    'bad_link',
    'This link was used, replaced or has expired. Profile Settings shows your address, and can send a new link.',
  );
}

const toAnotherAddress = ({ id, email }: User) => and(eq(emailLinks.userId, id), ne(emailLinks.email, email));

/** The address that replaces the account's once its link is opened. */
export async function pendingEmailOf({ db, clock }: Services, user: User): Promise<string | null> {
  const [link] = await db
    .select({ email: emailLinks.email })
    .from(emailLinks)
    .where(and(toAnotherAddress(user), gt(emailLinks.expiresAt, clock())))
    .limit(1);
  return link?.email ?? null;
}

export async function dropPendingEmail(db: Db, user: User): Promise<void> {
  await db.delete(emailLinks).where(toAnotherAddress(user));
}

export async function pruneEmailLinks(db: Db, now: Date): Promise<void> {
  await db.delete(emailLinks).where(lte(emailLinks.expiresAt, now));
}
