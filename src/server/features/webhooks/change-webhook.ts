import { and, eq, isNotNull } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import { MAX_WEBHOOKS } from '../../../domain/automation/webhooks.ts';
import { HOUR } from '../../../domain/time/durations.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { badInput, conflict } from '../../infra/errors.ts';
import type { RateLimit } from '../../infra/rate-limit.ts';
import { faultOfSecureLink, NOT_PUBLIC } from '../../integrations/links/public-address.ts';
import { leadsToPrivate } from '../../integrations/links/request-public.ts';
import type { UserActor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { endpointOf, newSigningSecret } from './secrets.ts';
import { webhookMessages, webhooks, type Webhook } from './tables.ts';
import { getWebhook, tellOfWebhook, toWebhookView } from './webhooks.ts';

const ADDRESSES: RateLimit = { name: 'webhook-addresses', what: 'new addresses', max: 60, windowMs: HOUR };

export async function addWebhook(
  outer: Services,
  actor: UserActor,
  { url, events }: Received<'POST /api/webhooks', 'body'>,
) {
  await checkAddress(outer, actor, url);
  const workspaceId = actor.workspace.id;
  return withWorkspaceLock(outer, workspaceId, async (services) => {
    const { db, clock, vault } = services;
    if ((await db.$count(webhooks, eq(webhooks.workspaceId, workspaceId))) >= MAX_WEBHOOKS)
      throw conflict('too_many_webhooks', `A workspace can have ${MAX_WEBHOOKS} webhooks. Delete one first.`);
    const secret = newSigningSecret();
    const sealedSecrets = vault.seal([secret]);
    const webhook = await db
      .insert(webhooks)
      .values({ workspaceId, makerId: actor.userId, url, events, sealedSecrets, createdAt: clock() })
      .returning()
      .then(onlyRow);
    await tellOfAddress(services, webhook);
    return { ...toWebhookView(webhook), secret };
  });
}

export async function changeWebhook(
  outer: Services,
  actor: UserActor,
  id: string,
  { url, events, on }: Received<'PUT /api/webhooks/:id', 'body'>,
): Promise<void> {
  const before = await getWebhook(outer.db, actor.workspace.id, id);
  const isMoved = url !== undefined && url !== before.url;
  if (isMoved) await checkAddress(outer, actor, url);
  await withWorkspaceLock(outer, actor.workspace.id, async (services) => {
    const [changed] = await services.db
      .update(webhooks)
      .set({
        events: events ?? webhooks.events,
        url,
        ...(on !== undefined && { off: on ? null : 'person' }),
        ...((isMoved || on) && { makerId: actor.userId, failingSince: null, notBefore: null }),
      })
      .where(eq(webhooks.id, id))
      .returning();
    const itsWaiting = and(eq(webhookMessages.webhookId, id), isNotNull(webhookMessages.dueAt));
    if (isMoved || on)
      await services.db.update(webhookMessages).set({ dueAt: services.clock() }).where(itsWaiting);
    if (changed && isMoved) await tellOfAddress(services, changed);
  });
}

export function rotateSecret(outer: Services, { workspace }: UserActor, id: string): Promise<string> {
  return withWorkspaceLock(outer, workspace.id, async (services) => {
    const { db, vault, clock } = services;
    const [present] = endpointOf(services, await getWebhook(db, workspace.id, id)).secrets;
    const secret = newSigningSecret();
    await db
      .update(webhooks)
      .set({ sealedSecrets: vault.seal([secret, present]), rotatedAt: clock() })
      .where(eq(webhooks.id, id));
    return secret;
  });
}

export function deleteWebhook(outer: Services, { workspace }: UserActor, id: string): Promise<void> {
  return withWorkspaceLock(outer, workspace.id, async ({ db }) => {
    await getWebhook(db, workspace.id, id);
    await db.delete(webhooks).where(eq(webhooks.id, id));
  });
}

/** This only spares the user a wait. The address is checked again at every connection. */
async function checkAddress(services: Services, actor: UserActor, url: string): Promise<void> {
  await limitRate(services, actor, ADDRESSES);
  const trusted = services.config.TRUSTED_WEBHOOK_ORIGINS;
  let fault = faultOfSecureLink(url, trusted);
  if (!fault && !trusted.includes(new URL(url).origin) && (await leadsToPrivate(new URL(url).hostname)))
    fault = NOT_PUBLIC;
  if (!fault) return;
  const advice = fault === NOT_PUBLIC ? " This site's operator can allow it in TRUSTED_WEBHOOK_ORIGINS." : '';
  throw badInput('bad_address', `The address ${fault}.${advice}`);
}

const tellOfAddress = (services: Services, webhook: Webhook) =>
  tellOfWebhook(services, webhook, {
    title: 'A webhook was set up',
    says: "is now sent this workspace's events. If you do not know it, delete it.",
  });
