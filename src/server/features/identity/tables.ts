import { sql } from 'drizzle-orm';
import { index, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { ROLES } from '../../../domain/account.ts';
import { instant, primaryId } from '../../infra/db/columns.ts';

export const users = pgTable(
  'users',
  {
    id: primaryId(),
    fullName: text().notNull(),
    username: text().notNull(),
    email: text().notNull(),
    passwordHash: text().notNull(),
    company: text().notNull(),
    role: text({ enum: ROLES }).notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    uniqueIndex('users_email').on(sql`lower(${table.email})`),
    uniqueIndex('users_username').on(sql`lower(${table.username})`),
  ],
);

export const userId = () =>
  uuid()
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' });

export const sessions = pgTable(
  'sessions',
  {
    id: primaryId(),
    userId: userId(),
    tokenHash: text().notNull().unique('sessions_token'),
    createdAt: instant().notNull(),
    lastSeenAt: instant().notNull(),
    returnCodeHash: text(),
    returnCodeExpiresAt: instant(),
  },
  (table) => [index('sessions_user').on(table.userId)],
);
