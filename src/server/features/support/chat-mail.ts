import { and, eq, isNotNull, lte } from 'drizzle-orm';
import type { ChatSide } from '../../../domain/site/support.ts';
import { users } from '../identity/tables.ts';
import { mailLink, queueMail } from '../mail/mail.ts';
import { inTransaction, type Services } from '../services.ts';
import { mailSupport } from './mail-support.ts';
import { siteFacts } from './site-facts.ts';
import { chatMessages } from './tables.ts';

/** Whoever has left a message unread for too long is away, and gets one mail with all that they missed. */
export async function mailUnreadChats(services: Services): Promise<void> {
  const due = await services.db
    .selectDistinct({ userId: chatMessages.userId, author: chatMessages.author })
    .from(chatMessages)
    .where(lte(chatMessages.mailAt, services.clock()));
  for (const { userId, author } of due)
    await inTransaction(services, (inner) => mailUnread(inner, userId, author));
}

async function mailUnread(services: Services, userId: string, author: ChatSide): Promise<void> {
  const { db, config } = services;
  const [customer] = await db.select().from(users).where(eq(users.id, userId)).for('no key update');
  const missed = await db
    .update(chatMessages)
    .set({ mailAt: null })
    .where(
      and(eq(chatMessages.userId, userId), eq(chatMessages.author, author), isNotNull(chatMessages.mailAt)),
    )
    .returning();
  if (!customer || missed.length === 0) return;

  const texts = missed.toSorted((a, b) => a.position - b.position).map(({ text }) => text);
  const withLink = (path: string) =>
    [...texts, `Reply in the chat: ${mailLink(services, path)}`].join('\n\n');
  await (author === 'customer'
    ? mailSupport(services, {
        replyTo: customer.email,
        subject: `[Chat] ${customer.fullName} is waiting`,
        text: withLink(`/admin?tab=inbox&chat=${userId}`),
      })
    : queueMail(services, {
        to: customer.email,
        replyTo: siteFacts(services).supportEmail || undefined,
        subject: `${config.COMPANY_NAME} support replied in your chat`,
        text: withLink('/support'),
      }));
}
