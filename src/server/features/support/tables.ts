import { pgTable, text } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../infra/db/columns.ts';

export const contactMessages = pgTable('contact_messages', {
  id: primaryId(),
  name: text().notNull(),
  email: text().notNull(),
  subject: text().notNull(),
  message: text().notNull(),
  createdAt: instant().notNull(),
});
