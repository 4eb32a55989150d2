import type { ContactMessage } from '../../../contract/support.ts';
import { HOUR } from '../../../domain/time.ts';
import { countAttempt } from '../../infra/rate-limit.ts';
import { queueMail } from '../notifications/mail.ts';
import type { Services } from '../services.ts';
import { siteFacts } from './site-facts.ts';
import { contactMessages } from './tables.ts';

const BY_SENDER = { name: 'contact-sender', what: 'messages', max: 5, windowMs: HOUR };
// Looser, because a mobile carrier puts thousands of people behind one address.
const BY_ADDRESS = { name: 'contact-address', what: 'messages from this network', max: 30, windowMs: HOUR };

export async function receiveMessage(services: Services, sent: ContactMessage, ip: string): Promise<void> {
  await countAttempt(services, BY_ADDRESS, ip);
  await countAttempt(services, BY_SENDER, sent.email.toLowerCase());

  const { supportEmail } = siteFacts(services);
  await services.db.transaction(async (db) => {
    await db.insert(contactMessages).values({ ...sent, createdAt: services.clock() });
    if (!supportEmail) return;
    await queueMail(
      { ...services, db },
      {
        to: supportEmail,
        replyTo: sent.email,
        subject: `Contact form: ${oneLine(sent.subject || sent.name)}`,
        text: `From: ${oneLine(sent.name)} <${sent.email}>\n\n${sent.message}`,
      },
    );
  });
  if (!supportEmail)
    services.log.warn('A contact message was stored but not mailed: SUPPORT_EMAIL is not set');
}

const oneLine = (text: string) => text.replace(/\s+/g, ' ');
