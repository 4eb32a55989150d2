import type { ContactMessage } from '../../../contract/support.ts';
import { hasFeature } from '../../../domain/billing/limits.ts';
import { HOUR } from '../../../domain/time/durations.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { countAttempt } from '../../infra/rate-limit.ts';
import { mailLink } from '../mail/mail.ts';
import { inTransaction, type Services } from '../services.ts';
import { mailSupport } from './mail-support.ts';
import { supportPlanOf } from './support-plan.ts';
import { contactMessages } from './tables.ts';

const BY_SENDER = { name: 'contact-sender', what: 'messages', max: 5, windowMs: HOUR };
// Looser, because a mobile carrier puts thousands of people behind one address.
const BY_ADDRESS = { name: 'contact-address', what: 'messages from this network', max: 30, windowMs: HOUR };

type Sender = { ip: string } | { userId: string };

export async function receiveMessage(outer: Services, sent: ContactMessage, sender: Sender): Promise<void> {
  const account = 'userId' in sender ? sender : undefined;
  if ('ip' in sender) await countAttempt(outer, BY_ADDRESS, sender.ip);
  // A customer has a count of their own, which nobody can use up by typing their address.
  await countAttempt(outer, BY_SENDER, account?.userId ?? sent.email.toLowerCase());
  const plan = account && (await supportPlanOf(outer, account.userId)).plan;
  const flag = plan && hasFeature(plan, 'prioritySupport') ? '[Priority] ' : '';

  await inTransaction(outer, async (services) => {
    const { id } = await services.db
      .insert(contactMessages)
      .values({ ...sent, userId: account?.userId, level: plan?.support, createdAt: services.clock() })
      .returning({ id: contactMessages.id })
      .then(onlyRow);
    await mailSupport(services, {
      replyTo: sent.email,
      subject: `${flag}Contact form: ${sent.subject || sent.name}`,
      text: [
        `From: ${sent.name.replace(/\s+/g, ' ')} <${sent.email}>${plan ? `, on ${plan.name}` : ''}`,
        `In the console: ${mailLink(services, `/admin?tab=inbox&message=${id}`)}`,
        '',
        sent.message,
      ].join('\n'),
    });
  });
}
