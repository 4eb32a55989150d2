import { eq } from 'drizzle-orm';
import type { JobAttempt, JobOutcome } from '../../infra/jobs/job.ts';
import { MailRefused, type Letter } from '../../integrations/mail/mailer.ts';
import type { Services } from '../services.ts';
import { NO_MAIL_SERVER, type Mail } from './mail.ts';
import { outgoingMail } from './tables.ts';

export const waitingMail = ({ db }: Services) =>
  db.select({ id: outgoingMail.id }).from(outgoingMail).where(eq(outgoingMail.state, 'waiting'));

export async function sendMail(services: Services, id: string, { isLast }: JobAttempt): Promise<JobOutcome> {
  const { db, log, vault, mailer } = services;
  const [stored] = await db.select().from(outgoingMail).where(eq(outgoingMail.id, id));
  if (!stored?.sealedMail) return 'done';

  let state: 'sent' | 'failed' = 'sent';
  try {
    if (!mailer) throw new MailRefused(NO_MAIL_SERVER);
    await mailer.send(toLetter(services, id, vault.open(stored.sealedMail) as Mail));
  } catch (error) {
    const isFinal = error instanceof MailRefused || isLast;
    log.warn({ err: error, id }, isFinal ? 'A mail was given up' : 'A mail will be tried again');
    if (!isFinal) return 'retry';
    state = 'failed';
  }
  await db.update(outgoingMail).set({ state, sealedMail: null }).where(eq(outgoingMail.id, id));
  return 'done';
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
