import { isNotNull } from 'drizzle-orm';
import { boolean, index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { CHAT_SIDES, SUPPORT_LEVELS } from '../../../domain/site/support.ts';
import { instant, parentId, primaryId } from '../../infra/db/columns.ts';
import { userId, users } from '../identity/tables.ts';

const position = () => integer().primaryKey().generatedByDefaultAsIdentity();

export const contactMessages = pgTable(
  'contact_messages',
  {
    id: primaryId(),
    /** Set only by a login. A typed address proves nothing, so it never links a message to an account. */
    userId: uuid().references(() => users.id, { onDelete: 'cascade' }),
    /** What the sender's plan gave when they wrote. */
    level: text({ enum: SUPPORT_LEVELS }),
    name: text().notNull(),
    email: text().notNull(),
    subject: text().notNull(),
    message: text().notNull(),
    waiting: boolean().notNull().default(true),
    createdAt: instant().notNull(),
  },
  (table) => [index('contact_messages_user').on(table.userId)],
);

export const contactReplies = pgTable(
  'contact_replies',
  {
    position: position(),
    messageId: parentId(() => contactMessages.id),
    text: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index('contact_replies_message').on(table.messageId)],
);

/** A customer has one chat, made of these. */
export const chatMessages = pgTable(
  'chat_messages',
  {
    position: position(),
    userId: userId(),
    author: text({ enum: CHAT_SIDES }).notNull(),
    text: text().notNull(),
    /** Chosen by the sender's page, so that sending again after a lost answer adds nothing. */
    sendKey: text(),
    /** The customer wrote it, and support has neither replied nor closed the chat since. */
    waiting: boolean().notNull(),
    readAt: instant(),
    /** When to mail it, if it is still unread. */
    mailAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index('chat_messages_user').on(table.userId, table.position),
    uniqueIndex('chat_messages_once').on(table.userId, table.author, table.sendKey),
    index('chat_messages_due').on(table.mailAt).where(isNotNull(table.mailAt)),
  ],
);
