import { and, eq, lte, sql } from 'drizzle-orm';
import { after, MINUTE, SECOND } from '../../../domain/time/durations.ts';
import { MailRefused, type Letter } from '../../integrations/mail/mailer.ts';
import type { Services } from '../services.ts';
import { NO_MAIL_SERVER, type Mail } from './mail.ts';
import { outgoingMail } from './tables.ts';

const LEASE = 5 * MINUTE;
// The waits double, so the last attempt comes about eight hours after the first.
const FIRST_WAIT = 30 * SECOND;
const MAX_ATTEMPTS = 11;
const SWEEP_SIZE = 500;

export function dueMail({ db, clock }: Services) {
  return db
    .select({ id: outgoingMail.id, runAt: sql`${outgoingMail.dueAt}`.mapWith(outgoingMail.createdAt) })
    .from(outgoingMail)
    .where(lte(outgoingMail.dueAt, clock()))
    .orderBy(outgoingMail.dueAt)
    .limit(SWEEP_SIZE);
}

/** Makes one attempt, unless the mail is not due or another worker has it. */
export async function sendMail(services: Services, id: string): Promise<void> {
  const { db, clock, log, vault, mailer } = services;
  const thisMail = eq(outgoingMail.id, id);
  const [claimed] = await db
    .update(outgoingMail)
    .set({ dueAt: after(clock(), LEASE), attempts: sql`${outgoingMail.attempts} + 1` })
    .where(and(thisMail, lte(outgoingMail.dueAt, clock())))
    .returning();
  if (!claimed?.sealedMail) return;

  const finish = (state: 'sent' | 'failed') =>
    db.update(outgoingMail).set({ state, dueAt: null, sealedMail: null }).where(thisMail);
  try {
    if (!mailer) throw new MailRefused(NO_MAIL_SERVER);
    await mailer.send(toLetter(services, id, vault.open(claimed.sealedMail) as Mail));
  } catch (error) {
    const isFinal = error instanceof MailRefused || claimed.attempts >= MAX_ATTEMPTS;
    log.warn({ err: error, id }, isFinal ? 'A mail was given up' : 'A mail will be tried again');
    const dueAt = after(clock(), FIRST_WAIT * 2 ** (claimed.attempts - 1));
    await (isFinal ? finish('failed') : db.update(outgoingMail).set({ dueAt }).where(thisMail));
    return;
  }
  await finish('sent');
}

function toLetter({ config }: Services, id: string, mail: Mail): Letter {
  const host = new URL(config.PUBLIC_URL ?? 'http://localhost').hostname;
  return {
    from: config.MAIL_FROM ?? `Chapisha <no-reply@${host}>`,
    to: mail.to,
    replyTo: mail.replyTo,
    subject: mail.subject.replace(/\s+/g, ' '),
    text: mail.text,
    headers: {
      // The same on every attempt, so that an inbox can drop a copy sent after a lost answer.
      'Message-ID': `<${id}@${host}>`,
      'Auto-Submitted': 'auto-generated',
      ...(mail.unsubscribeUrl && {
        'List-Unsubscribe': `<${mail.unsubscribeUrl}>`,
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    },
  };
}
