import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import { recordEvent } from '../events/record-event.ts';
import type { Services } from '../services.ts';
import { inboxItems } from './tables.ts';

/** Records that an answer to these items reached the network. One that was marked as done stays so. */
export async function markAnswered(services: Services, which: SQL | undefined, at: Date): Promise<void> {
  const { db } = services;
  const firstAnswers = await db
    .update(inboxItems)
    .set({ answeredAt: sql`greatest(${at}, ${inboxItems.writtenAt})` })
    .where(and(which, isNull(inboxItems.answeredAt)))
    .returning({ itemId: inboxItems.id, workspaceId: inboxItems.workspaceId });
  await db
    .update(inboxItems)
    .set({ state: 'answered', answeringBy: null, answeringUntil: null })
    .where(and(which, eq(inboxItems.state, 'open')));
  for (const { itemId, workspaceId } of firstAnswers)
    await recordEvent(services, workspaceId, { type: 'inbox.answered', data: { itemId } });
}
