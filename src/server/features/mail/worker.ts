import { SECOND } from '../../../domain/time/durations.ts';
import type { OnStop } from '../../infra/cleanup.ts';
import { repeat } from '../../infra/repeat.ts';
import type { Services } from '../services.ts';
import { NO_MAIL_SERVER } from './mail.ts';
import { dueMail, sendMail } from './send-mail.ts';

const MAILS_AT_ONCE = 4;

export async function startMail(services: Services, onStop: OnStop): Promise<void> {
  const { db, queue, log, mailer } = services;
  if (!mailer) log.warn(NO_MAIL_SERVER);
  onStop(await queue.work('mail', MAILS_AT_ONCE, (id) => sendMail(services, id)));
  const sweep = async () => queue.add(db, 'mail', await dueMail(services));
  onStop(repeat({ name: 'The sweep for due mail', everyMs: 15 * SECOND, log, startNow: true }, sweep));
}

/** One round of the worker, in order, for a process that runs none. */
export async function sendDueMail(services: Services): Promise<void> {
  for (const { id } of await dueMail(services)) await sendMail(services, id);
}
