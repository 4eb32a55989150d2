import { and, eq, sql } from 'drizzle-orm';
import type { MessageView } from '../../../contract/webhooks.ts';
import { TEST_EVENT } from '../../../domain/automation/webhooks.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { conflict, notFound } from '../../infra/errors.ts';
import type { RateLimit } from '../../infra/rate-limit.ts';
import { postWebhook } from '../../integrations/links/post-webhook.ts';
import type { UserActor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { toMessageView, withBodies } from './messages.ts';
import { endpointOf } from './secrets.ts';
import { webhookMessages, webhooks, type Message, type Webhook } from './tables.ts';
import { getWebhook, hasFailed } from './webhooks.ts';

const BY_HAND: RateLimit = {
  name: 'webhook-sends',
  what: 'messages sent by hand',
  max: 60,
  windowMs: 10 * MINUTE,
};

/** It works on a webhook that is off, so that a mended one can be tried first. It is never retried. */
export async function sendTest(services: Services, actor: UserActor, id: string): Promise<MessageView> {
  const webhook = await getWebhook(services.db, actor.workspace.id, id);
  await limitRate(services, actor, BY_HAND);
  const { workspaceId } = webhook;
  const message = await withWorkspaceLock(services, workspaceId, ({ db, clock }) =>
    db
      .insert(webhookMessages)
      .values({ workspaceId, webhookId: id, type: TEST_EVENT, data: {}, state: 'failed', createdAt: clock() })
      .returning()
      .then(onlyRow),
  );
  return sendNow(services, webhook, message);
}

export async function sendAgain(services: Services, actor: UserActor, id: string): Promise<MessageView> {
  const [message] = await services.db
    .select()
    .from(webhookMessages)
    .where(and(eq(webhookMessages.workspaceId, actor.workspace.id), eq(webhookMessages.id, id)));
  if (!message) throw notFound('That message');
  await limitRate(services, actor, BY_HAND);
  return sendNow(services, await getWebhook(services.db, actor.workspace.id, message.webhookId), message);
}

/** Gives how many it started afresh. */
export async function sendFailedAgain(outer: Services, actor: UserActor, id: string): Promise<number> {
  await limitRate(outer, actor, BY_HAND);
  return withWorkspaceLock(outer, actor.workspace.id, async ({ db, clock }) => {
    const webhook = await getWebhook(db, actor.workspace.id, id);
    if (webhook.off) throw conflict('switched_off', 'This webhook is switched off. Switch it on first.');
    const { rowCount } = await db
      .update(webhookMessages)
      .set({ state: 'waiting', attempts: 0, dueAt: clock() })
      .where(and(eq(webhookMessages.webhookId, id), hasFailed));
    return rowCount ?? 0;
  });
}

/** A failure leaves the message's state and its next attempt as they were. */
async function sendNow(outer: Services, webhook: Webhook, message: Message): Promise<MessageView> {
  const written = onlyRow(await withBodies(outer.db, [message]));
  const { status, problem } = await postWebhook(endpointOf(outer, webhook), written);
  return withWorkspaceLock(outer, webhook.workspaceId, async ({ db, clock }) => {
    const [tried] = await db
      .update(webhookMessages)
      .set({
        status,
        problem,
        lastAttemptAt: clock(),
        // A waiting message's count chooses its next wait, which trying by hand must not use up.
        ...((message.state !== 'waiting' || !problem) && { attempts: sql`${webhookMessages.attempts} + 1` }),
        ...(!problem && { state: 'delivered', dueAt: null }),
      })
      .where(eq(webhookMessages.id, message.id))
      .returning();
    if (!tried) throw notFound('That message');
    if (!problem)
      await db
        .update(webhooks)
        .set({ failingSince: null, notBefore: null })
        .where(eq(webhooks.id, webhook.id));
    return toMessageView({ ...tried, body: written.body });
  });
}
