import { and, desc, eq, inArray, isNotNull, isNull, lt, or, sql } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import type { MessageView } from '../../../contract/webhooks.ts';
import { WEBHOOK_LOG_DAYS } from '../../../domain/automation/webhooks.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { isListed } from '../inbox/items.ts';
import { inboxItems } from '../inbox/tables.ts';
import { pruneRows } from '../workspaces/prune-rows.ts';
import { webhookMessages, webhooks, type Message } from './tables.ts';

export type Written = Message & { body: string };

/** A visitor's words are read from the inbox now, so that no copy outlives their deletion. */
export async function withBodies(db: Db, messages: Message[]): Promise<Written[]> {
  const itemIds = messages.flatMap(({ type, data }) =>
    type === 'inbox.received' ? String(data.itemId) : [],
  );
  const items =
    itemIds.length === 0
      ? []
      : await db
          .select({ id: inboxItems.id, text: inboxItems.text, author: inboxItems.authorName })
          .from(inboxItems)
          .where(and(inArray(inboxItems.id, itemIds), isListed));
  return messages.map((message) => {
    const { type, workspaceId, createdAt, data } = message;
    const { text = null, author = null } = items.find(({ id }) => id === data.itemId) ?? {};
    const whole = { workspaceId, ...data, ...(type === 'inbox.received' && { text, author }) };
    return { ...message, body: JSON.stringify({ type, timestamp: createdAt, data: whole }) };
  });
}

export async function listMessages(
  db: Db,
  webhookId: string,
  { state, limit, offset }: Received<'GET /api/webhooks/:id/messages', 'query'>,
): Promise<MessageView[]> {
  const rows = await db
    .select()
    .from(webhookMessages)
    .where(and(eq(webhookMessages.webhookId, webhookId), state && eq(webhookMessages.state, state)))
    .orderBy(desc(webhookMessages.position))
    .limit(limit)
    .offset(offset);
  return (await withBodies(db, rows)).map(toMessageView);
}

export function toMessageView(message: Written): MessageView {
  const { id, type, state, attempts, status, problem, body } = message;
  return {
    id,
    type,
    state,
    attempts,
    status,
    problem,
    body,
    createdAt: message.createdAt.toISOString(),
    lastAttemptAt: message.lastAttemptAt?.toISOString() ?? null,
    nextAttemptAt: message.dueAt?.toISOString() ?? null,
  };
}

/** Counts from the last attempt. What waits for a webhook that is on is kept, however long the site was down. */
export async function pruneMessages(db: Db, now: Date): Promise<void> {
  const { lastAttemptAt, createdAt, dueAt, webhookId } = webhookMessages;
  const isOld = lt(sql`coalesce(${lastAttemptAt}, ${createdAt})`, after(now, -WEBHOOK_LOG_DAYS * DAY));
  const switchedOff = db.select({ id: webhooks.id }).from(webhooks).where(isNotNull(webhooks.off));
  await pruneRows(db, webhookMessages, and(isOld, or(isNull(dueAt), inArray(webhookId, switchedOff))));
}
