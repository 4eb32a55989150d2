import { desc, eq, inArray } from 'drizzle-orm';
import type { StoredMessage } from '../../../contract/support.ts';
import type { Db } from '../../infra/db/database.ts';
import { conflict, notFound } from '../../infra/errors.ts';
import { audit } from '../identity/operators/audit.ts';
import { NO_MAIL_SERVER, queueMail } from '../mail/mail.ts';
import { inTransaction, type Services } from '../services.ts';
import { siteFacts } from './site-facts.ts';
import { contactMessages, contactReplies } from './tables.ts';

const MAX_LISTED = 20;

type Message = typeof contactMessages.$inferSelect;

export async function messagesOf(db: Db, userId: string): Promise<StoredMessage[]> {
  const rows = await db
    .select()
    .from(contactMessages)
    .where(eq(contactMessages.userId, userId))
    .orderBy(desc(contactMessages.createdAt))
    .limit(MAX_LISTED);
  return rows.map(await viewWithReplies(db, rows));
}

export async function readMessage(db: Db, id: string) {
  const row = found(await db.select().from(contactMessages).where(eq(contactMessages.id, id)));
  const { name, email, level, userId } = row;
  return { ...(await viewWithReplies(db, [row]))(row), name, email, level, customerId: userId };
}

export function closeMessage(db: Db, id: string): Promise<Message> {
  return db
    .update(contactMessages)
    .set({ waiting: false })
    .where(eq(contactMessages.id, id))
    .returning()
    .then(found);
}

export function replyToMessage(outer: Services, id: string, text: string): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { db, clock, mailer } = services;
    const { userId, email, subject, message } = await closeMessage(db, id);
    // A customer can still read the reply on their Support page; a visitor could not.
    if (!mailer && !userId) throw conflict('no_mail_server', NO_MAIL_SERVER);
    await db.insert(contactReplies).values({ messageId: id, text, createdAt: clock() });
    await queueMail(services, {
      to: email,
      replyTo: siteFacts(services).supportEmail || undefined,
      subject: `Re: ${subject || 'Your message to support'}`,
      text: `${text}\n\nYou wrote:\n${message.replace(/^/gm, '> ')}`,
    });
  });
}

export function deleteMessage(outer: Services, id: string, operatorId: string): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { userId } = found(
      await services.db.delete(contactMessages).where(eq(contactMessages.id, id)).returning(),
    );
    await audit(services, { operatorId, customerId: userId, action: 'Deleted a contact message' });
  });
}

function found([row]: Message[]): Message {
  if (!row) throw notFound('That message');
  return row;
}

async function viewWithReplies(db: Db, messages: Message[]) {
  const ids = messages.map(({ id }) => id);
  const replies = await db
    .select()
    .from(contactReplies)
    .where(inArray(contactReplies.messageId, ids))
    .orderBy(contactReplies.position);
  return ({ id, subject, message, waiting, createdAt }: Message): StoredMessage => ({
    id,
    subject,
    message,
    waiting,
    createdAt: createdAt.toISOString(),
    replies: replies
      .filter(({ messageId }) => messageId === id)
      .map((reply) => ({ text: reply.text, createdAt: reply.createdAt.toISOString() })),
  });
}
