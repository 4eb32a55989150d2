import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { WebhookView } from '../../../contract/webhooks.ts';
import { OFF_WORDS, TEST_EVENT, type OffReason } from '../../../domain/automation/webhooks.ts';
import type { Db } from '../../infra/db/database.ts';
import { notFound } from '../../infra/errors.ts';
import { notifyWorkspace } from '../notifications/notify-workspace.ts';
import type { Services } from '../services.ts';
import { webhookMessages, webhooks, type Webhook } from './tables.ts';

export const isOn = isNull(webhooks.off);

/** A test that failed is not worth sending again. */
export const hasFailed = sql`${webhookMessages.state} = 'failed' and ${webhookMessages.type} <> ${TEST_EVENT}`;

export async function getWebhook(db: Db, workspaceId: string, id: string): Promise<Webhook> {
  const [webhook] = await db
    .select()
    .from(webhooks)
    .where(and(eq(webhooks.workspaceId, workspaceId), eq(webhooks.id, id)));
  if (!webhook) throw notFound('That webhook');
  return webhook;
}

export async function listWebhooks(db: Db, workspaceId: string): Promise<WebhookView[]> {
  const { webhookId, state } = webhookMessages;
  const rows = await db
    .select({
      webhook: webhooks,
      waiting: sql<number>`count(*) filter (where ${state} = 'waiting')::int`,
      failed: sql<number>`count(*) filter (where ${hasFailed})::int`,
    })
    .from(webhooks)
    .leftJoin(webhookMessages, and(eq(webhookId, webhooks.id), inArray(state, ['waiting', 'failed'])))
    .where(eq(webhooks.workspaceId, workspaceId))
    .groupBy(webhooks.id)
    .orderBy(webhooks.createdAt, webhooks.url);
  return rows.map(({ webhook, ...counts }) => toWebhookView(webhook, counts));
}

export function toWebhookView(webhook: Webhook, counts = { waiting: 0, failed: 0 }): WebhookView {
  const { id, url, events, off, failingSince, createdAt } = webhook;
  return {
    id,
    url,
    events,
    off,
    ...counts,
    failingSince: failingSince?.toISOString() ?? null,
    createdAt: createdAt.toISOString(),
  };
}

/** What waits stays, and goes out if it is switched on again. The workspace must be locked. */
export async function switchOff(services: Services, id: string, off: OffReason): Promise<void> {
  const [webhook] = await services.db
    .update(webhooks)
    .set({ off })
    .where(and(eq(webhooks.id, id), isOn))
    .returning();
  if (!webhook) return;
  await tellOfWebhook(services, webhook, {
    title: 'A webhook was switched off',
    says: `gets no more events. ${OFF_WORDS[off]} Check it, then switch it on again.`,
  });
}

/** Tells the owner and its maker. Only the host is named, since the rest of an address is often a secret. */
export function tellOfWebhook(
  services: Services,
  { workspaceId, makerId, url }: Webhook,
  { title, says }: { title: string; says: string },
): Promise<void> {
  return notifyWorkspace(services, workspaceId, {
    topic: 'team',
    title,
    body: `${new URL(url).host} ${says}`,
    link: '/keys',
    to: ({ userId, role }) => role === 'owner' || userId === makerId,
  });
}

/** Their workspaces must be locked. */
export async function switchOffWebhooksOf(services: Services, userId: string): Promise<void> {
  const theirs = await services.db
    .select({ id: webhooks.id })
    .from(webhooks)
    .where(and(eq(webhooks.makerId, userId), isOn));
  for (const { id } of theirs) await switchOff(services, id, 'password_reset');
}
