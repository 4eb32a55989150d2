import { eq, gt } from 'drizzle-orm';
import type { Presence } from '../../../contract/support.ts';
import { nextOpening } from '../../../domain/office-hours.ts';
import { after, MINUTE } from '../../../domain/time.ts';
import type { Db } from '../../infra/db/database.ts';
import { users } from '../identity/tables.ts';
import { queueMail, type Mail } from '../notifications/mail.ts';
import type { Services } from '../services.ts';
import { siteFacts } from './site-facts.ts';
import { operators } from './tables.ts';

export async function isOperator(db: Db, userId: string): Promise<boolean> {
  return (await db.$count(operators, eq(operators.userId, userId))) > 0;
}

export function listOperators(db: Db) {
  return db
    .select({
      username: users.username,
      email: users.email,
      since: operators.since,
      untilLive: operators.untilLive,
    })
    .from(operators)
    .innerJoin(users, eq(users.id, operators.userId))
    .orderBy(users.username);
}

export async function markOnline({ db, clock }: Services, userId: string): Promise<void> {
  await db.update(operators).set({ seenAt: clock() }).where(eq(operators.userId, userId));
}

export async function presenceOfSupport({ db, clock }: Services): Promise<Presence> {
  return {
    online: (await db.$count(operators, gt(operators.seenAt, after(clock(), -MINUTE)))) > 0,
    opensAt: nextOpening(clock())?.toISOString() ?? null,
  };
}

/** To the support address or, without one, to each operator. */
export async function mailSupport(services: Services, mail: Omit<Mail, 'to'>): Promise<void> {
  const { supportEmail } = siteFacts(services);
  const inboxes = supportEmail
    ? [supportEmail]
    : (await listOperators(services.db)).map(({ email }) => email);
  for (const to of inboxes) await queueMail(services, { ...mail, to });
  if (inboxes.length === 0)
    services.log.warn('A message for support was stored but not mailed: SUPPORT_EMAIL is not set');
}
