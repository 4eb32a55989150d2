import { and, eq, exists, isNull, lte, or } from 'drizzle-orm';
import { insertMany } from '../../infra/db/insert-many.ts';
import { idsOf } from '../../infra/db/rows.ts';
import type { WorkspaceEvent } from '../events/event-types.ts';
import type { EventReader } from '../events/read-events.ts';
import type { Services } from '../services.ts';
import { eventDescriber, PUBLIC_NAMES } from './describe-events.ts';
import { webhookMessages, webhooks, type Webhook } from './tables.ts';
import { isOn } from './webhooks.ts';

/** Stores a message for each webhook that wants an event, in the transaction that marks the event as read. */
export const webhookEvents: EventReader = {
  name: 'webhooks',
  types: Object.keys(PUBLIC_NAMES) as WorkspaceEvent['type'][],
  async read(services, workspaceId, events) {
    const { db, clock } = services;
    const listening = await db
      .select()
      .from(webhooks)
      .where(and(eq(webhooks.workspaceId, workspaceId), isOn));
    if (listening.length === 0) return;

    const describe = await eventDescriber(db, workspaceId, events);
    const messages = events.flatMap((event) => {
      const [type, data] = [PUBLIC_NAMES[event.type], describe(event)];
      if (!type || !data) return [];
      // A sale is the user's own record, and outlives the account that brought it.
      const channelId = 'account' in data ? data.channelId : null;
      const message = { workspaceId, channelId, type, data, createdAt: event.createdAt, dueAt: clock() };
      return listening
        .filter((webhook) => webhook.events.includes(type))
        .map(({ id }) => ({ ...message, webhookId: id, state: 'waiting' as const }));
    });
    await insertMany(db, webhookMessages, messages);
    await queueSending(
      services,
      listening.filter(({ id }) => messages.some(({ webhookId }) => webhookId === id)),
    );
  },
};

export const queueOf = ({ slow }: Pick<Webhook, 'slow'>) => (slow ? 'send-slow-webhooks' : 'send-webhooks');

export async function queueSending(
  { db, queue }: Services,
  some: Pick<Webhook, 'id' | 'slow'>[],
): Promise<void> {
  for (const slow of [false, true])
    await queue.add(db, queueOf({ slow }), idsOf(some.filter((webhook) => webhook.slow === slow)));
}

export const maySendAt = (now: Date) =>
  and(isOn, or(isNull(webhooks.notBefore), lte(webhooks.notBefore, now)));

/** Finds the retries that have come due, and the messages whose job was lost with its worker. */
export async function queueDueWebhooks(services: Services): Promise<void> {
  const { db, clock } = services;
  const itsDue = db
    .select({ id: webhookMessages.id })
    .from(webhookMessages)
    .where(and(eq(webhookMessages.webhookId, webhooks.id), lte(webhookMessages.dueAt, clock())));
  const due = await db
    .select({ id: webhooks.id, slow: webhooks.slow })
    .from(webhooks)
    .where(and(maySendAt(clock()), exists(itsDue)));
  await queueSending(services, due);
}
