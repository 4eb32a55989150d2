import { sql } from 'drizzle-orm';
import { boolean, index, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { EMAIL_STATES, MAIL_TOPICS, NOTICE_TOPICS, JOB_TITLES } from '../../../domain/team/account.ts';
import { instant, parentId, primaryId } from '../../infra/db/columns.ts';

export const users = pgTable(
  'users',
  {
    id: primaryId(),
    fullName: text().notNull(),
    username: text().notNull(),
    email: text().notNull(),
    emailState: text({ enum: EMAIL_STATES }).notNull().default('trusted'),
    passwordHash: text().notNull(),
    company: text().notNull(),
    role: text({ enum: JOB_TITLES }).notNull(),
    mailTopics: text({ enum: MAIL_TOPICS })
      .array()
      .notNull()
      .default([...NOTICE_TOPICS]),
    createdAt: instant().notNull(),
  },
  (table) => [
    uniqueIndex('users_email').on(sql`lower(${table.email})`),
    uniqueIndex('users_username').on(sql`lower(${table.username})`),
  ],
);

export const userId = () => parentId(() => users.id);

/** The author of a workspace's row. The row stays when their account is deleted. */
export const authorId = () => uuid().references(() => users.id, { onDelete: 'set null' });

export const sessions = pgTable(
  'sessions',
  {
    id: primaryId(),
    userId: userId(),
    tokenHash: text().notNull().unique('sessions_token'),
    createdAt: instant().notNull(),
    lastSeenAt: instant().notNull(),
    device: text(),
    // The workspace of calls that name none. It has no foreign key, so after a deletion they fail and do not
    // act on another.
    currentWorkspaceId: uuid(),
    returnCodeHash: text(),
    returnCodeExpiresAt: instant(),
  },
  (table) => [index('sessions_user').on(table.userId)],
);

export const passwordResets = pgTable(
  'password_resets',
  { tokenHash: text().primaryKey(), userId: userId(), expiresAt: instant().notNull() },
  (table) => [index('password_resets_user').on(table.userId)],
);

/** A link that was mailed to the account's address, or to the one that is to replace it. */
export const emailLinks = pgTable(
  'email_links',
  {
    tokenHash: text().primaryKey(),
    userId: userId(),
    email: text().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index('email_links_user').on(table.userId)],
);

/** The proof of each choice about mail: what was asked, the answer, where and when. */
export const consents = pgTable(
  'consents',
  {
    id: primaryId(),
    userId: userId(),
    topic: text({ enum: MAIL_TOPICS }).notNull(),
    given: boolean().notNull(),
    wording: text().notNull(),
    source: text({ enum: ['register', 'settings', 'unsubscribe'] }).notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index('consents_user').on(table.userId)],
);
