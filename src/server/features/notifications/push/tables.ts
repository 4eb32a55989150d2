import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { primaryId } from '../../../infra/db/columns.ts';
import { sessions } from '../../identity/tables.ts';

/** A subscription ends with its session, so a phone that was logged out shows nothing more. */
export const pushSubscriptions = pgTable('push_subscriptions', {
  id: primaryId(),
  sessionId: uuid()
    .notNull()
    .unique('push_subscriptions_session')
    .references(() => sessions.id, { onDelete: 'cascade' }),
  endpointHash: text().notNull().unique('push_subscriptions_endpoint'),
  sealedSubscription: text().notNull(),
});

/** A row lasts until its push is sent or given up. */
export const outgoingPushes = pgTable('outgoing_pushes', {
  id: primaryId(),
  subscriptionId: uuid()
    .notNull()
    .references(() => pushSubscriptions.id, { onDelete: 'cascade' }),
  sealedMessage: text().notNull(),
});
