import { eq, gt } from 'drizzle-orm';
import type { Presence } from '../../../../contract/support.ts';
import { nextOpening } from '../../../../domain/site/office-hours.ts';
import { after, MINUTE } from '../../../../domain/time/durations.ts';
import type { Db } from '../../../infra/db/database.ts';
import { queueMail, type Mail } from '../../mail/mail.ts';
import type { Services } from '../../services.ts';
import { users } from '../tables.ts';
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

/** To SUPPORT_EMAIL or, without it, to each operator. With neither, to `lastResort`. */
export async function mailOperators(
  services: Services,
  mail: Omit<Mail, 'to'>,
  lastResort = '',
): Promise<void> {
  const { config, db, log } = services;
  const inboxes = config.SUPPORT_EMAIL
    ? [config.SUPPORT_EMAIL]
    : (await listOperators(db)).map(({ email }) => email);
  if (inboxes.length === 0 && lastResort) inboxes.push(lastResort);
  if (inboxes.length === 0) log.warn('Nobody was mailed: SUPPORT_EMAIL is not set, and there is no operator');
  for (const to of inboxes) await queueMail(services, { ...mail, to });
}
