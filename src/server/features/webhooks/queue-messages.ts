import { and, eq } from 'drizzle-orm';
import { insertMany } from '../../infra/db/insert-many.ts';
import type { WorkspaceEvent } from '../events/event-types.ts';
import type { EventReader } from '../events/read-events.ts';
import { eventDescriber, PUBLIC_NAMES } from './describe-events.ts';
import { webhookMessages, webhooks } from './tables.ts';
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

    const describe = await eventDescriber(services, workspaceId, events);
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
  },
};
