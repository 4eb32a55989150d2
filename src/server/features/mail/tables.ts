import { pgTable, text } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../infra/db/columns.ts';

export const outgoingMail = pgTable('outgoing_mail', {
  id: primaryId(),
  // Sealed because it can hold a reset link, and dropped once the mail is sent or given up.
  sealedMail: text(),
  state: text({ enum: ['waiting', 'sent', 'failed'] }).notNull(),
  createdAt: instant().notNull(),
});
