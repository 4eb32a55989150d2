import { MAIL_TOPICS, type MailTopic } from '../../../domain/team/account.ts';
import { badInput } from '../../infra/errors.ts';
import { sameToken } from '../../infra/tokens.ts';
import { mailLink, queueMail, type Mail } from '../mail/mail.ts';
import type { Services } from '../services.ts';

/** Queues mail of a kind that its reader can turn off, in one step and with no login. */
export async function queueTopicMail(
  services: Services,
  userId: string,
  topic: MailTopic,
  mail: Mail,
): Promise<void> {
  const token = unsubscribeToken(services, userId, topic);
  await queueMail(services, {
    ...mail,
    text: `${mail.text}\n\nStop emails like this one: ${mailLink(services, `/unsubscribe/${token}`)}`,
    unsubscribeUrl: mailLink(services, `/api/unsubscribe/${token}`),
  });
}

export function readUnsubscribeToken(
  services: Services,
  token: string,
): { userId: string; topic: MailTopic } {
  const [userId = ''] = token.split('_');
  const topic = MAIL_TOPICS.find((known) => sameToken(token, unsubscribeToken(services, userId, known)));
  if (topic) return { userId, topic };
  throw badInput(
    'bad_link',
    'This link is incomplete. Open it from the email again, or use Profile Settings.',
  );
}

// It never expires, since people unsubscribe from old mail, and it can do nothing else.
function unsubscribeToken({ vault }: Services, userId: string, topic: MailTopic): string {
  return `${userId}_${vault.sign(`unsubscribe:${userId}:${topic}`)}`;
}
