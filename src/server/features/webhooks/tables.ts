import { isNotNull } from 'drizzle-orm';
import { bigint, index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import {
  MESSAGE_STATES,
  MESSAGE_TYPES,
  OFF_REASONS,
  WEBHOOK_EVENTS,
} from '../../../domain/automation/webhooks.ts';
import { instant, parentId, primaryId } from '../../infra/db/columns.ts';
import { channels } from '../channels/tables.ts';
import { authorId } from '../identity/tables.ts';
import { workspaceId } from '../workspaces/tables.ts';

export const webhooks = pgTable(
  'webhooks',
  {
    id: primaryId(),
    workspaceId: workspaceId(),
    // Whoever last chose its address or switched it on. It gets nothing once they have left.
    makerId: authorId(),
    url: text().notNull(),
    events: text({ enum: WEBHOOK_EVENTS }).array().notNull(),
    // The secret, and the one before it.
    sealedSecrets: text().notNull(),
    rotatedAt: instant(),
    off: text({ enum: OFF_REASONS }),
    failingSince: instant(),
    // The end of a wait that the endpoint asked for.
    notBefore: instant(),
    // While a worker takes a turn at it, the end of that worker's lease. Afterwards, when the turn ended.
    busyUntil: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [index('webhooks_workspace').on(table.workspaceId)],
);
export type Webhook = typeof webhooks.$inferSelect;

/** One event on its way to one webhook, and afterwards its line in the log. */
export const webhookMessages = pgTable(
  'webhook_messages',
  {
    id: primaryId(),
    position: bigint({ mode: 'number' }).notNull().generatedByDefaultAsIdentity(),
    workspaceId: workspaceId(),
    webhookId: parentId(() => webhooks.id),
    // Set on one that quotes an account, so that it is erased with it.
    channelId: uuid().references(() => channels.id, { onDelete: 'cascade' }),
    type: text({ enum: MESSAGE_TYPES }).notNull(),
    // Never a visitor's name or words, which are added from the inbox when it is sent.
    data: jsonb().$type<Record<string, unknown>>().notNull(),
    state: text({ enum: MESSAGE_STATES }).notNull(),
    // Null unless it is waiting.
    dueAt: instant(),
    attempts: integer().notNull().default(0),
    lastAttemptAt: instant(),
    status: integer(),
    problem: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index('webhook_messages_due')
      .on(table.webhookId, table.dueAt, table.position)
      .where(isNotNull(table.dueAt)),
    index('webhook_messages_log').on(table.webhookId, table.position),
    index('webhook_messages_workspace').on(table.workspaceId, table.createdAt),
    index('webhook_messages_channel').on(table.channelId).where(isNotNull(table.channelId)),
  ],
);
export type Message = typeof webhookMessages.$inferSelect;
