import { pgTable, text } from 'drizzle-orm/pg-core';
import { parentId, primaryId } from '../../../infra/db/columns.ts';
import { sessions } from '../../identity/tables.ts';

/** A subscription ends with its session, so a phone that was logged out shows nothing more. */
export const pushSubscriptions = pgTable('push_subscriptions', {
  id: primaryId(),
  sessionId: parentId(() => sessions.id).unique('push_subscriptions_session'),
  endpointHash: text().notNull().unique('push_subscriptions_endpoint'),
  sealedSubscription: text().notNull(),
});

/** A row lasts until its push is sent or given up. */
export const outgoingPushes = pgTable('outgoing_pushes', {
  id: primaryId(),
  subscriptionId: parentId(() => pushSubscriptions.id),
  sealedMessage: text().notNull(),
});
