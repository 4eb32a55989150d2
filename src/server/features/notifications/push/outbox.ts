import { eq, inArray, lte, sql } from 'drizzle-orm';
import type { PushMessage } from '../../../../domain/site/push.ts';
import { after, MINUTE, SECOND } from '../../../../domain/time/durations.ts';
import type { OnStop } from '../../../infra/cleanup.ts';
import { repeat } from '../../../infra/repeat.ts';
import { isPushService } from '../../../integrations/push/push-services.ts';
import { sendPush, type PushResult, type Subscription } from '../../../integrations/push/send-push.ts';
import { sessions } from '../../identity/tables.ts';
import type { Services } from '../../services.ts';
import { outgoingPushes, pushSubscriptions } from './tables.ts';

const AT_ONCE = 50;
/** Both the lease of an attempt and the wait after one that failed. */
const WAIT = MINUTE;
const MAX_ATTEMPTS = 10;

type Subscribed = typeof pushSubscriptions.$inferSelect;

/** Database work only, so each of the user's browsers gets it if and only if the caller's transaction commits. */
export async function queuePush({ db, vault, clock }: Services, userId: string, message: PushMessage) {
  const own = db.select({ id: sessions.id }).from(sessions).where(eq(sessions.userId, userId));
  const browsers = await db
    .select({ subscriptionId: pushSubscriptions.id })
    .from(pushSubscriptions)
    .where(inArray(pushSubscriptions.sessionId, own))
    .for('key share');
  if (browsers.length === 0) return;
  const push = { sealedMessage: vault.seal(message), dueAt: clock() };
  await db.insert(outgoingPushes).values(browsers.map((browser) => ({ ...browser, ...push })));
}

export function startPushing(services: Services, onStop: OnStop): void {
  onStop(
    repeat({ name: 'Sending pushes', everyMs: SECOND, log: services.log }, () => sendDuePushes(services)),
  );
}

export async function sendDuePushes(services: Services): Promise<void> {
  const { db, clock, vault, log } = services;
  const due = db
    .select({ id: outgoingPushes.id })
    .from(outgoingPushes)
    .where(lte(outgoingPushes.dueAt, clock()))
    .orderBy(outgoingPushes.dueAt)
    .limit(AT_ONCE)
    .for('no key update', { skipLocked: true });
  const claimed = await db
    .update(outgoingPushes)
    .set({ dueAt: after(clock(), WAIT), attempts: sql`${outgoingPushes.attempts} + 1` })
    .where(sql`${outgoingPushes.id} = any(array(${due}))`)
    .returning();

  await Promise.all(
    claimed.map(async ({ id, subscriptionId, sealedMessage, attempts }) => {
      const [to] = await db.select().from(pushSubscriptions).where(eq(pushSubscriptions.id, subscriptionId));
      if (!to) return;
      const { outcome, status } = await pushTo(services, to, vault.open(sealedMessage) as PushMessage);
      if (outcome === 'retry' && attempts < MAX_ATTEMPTS) return;
      if (outcome !== 'sent') log.warn({ id, outcome, status }, 'A push was given up');
      await db.delete(outgoingPushes).where(eq(outgoingPushes.id, id));
    }),
  );
}

/** Makes one attempt, and forgets a subscription that is over. */
export async function pushTo(services: Services, to: Subscribed, message: PushMessage): Promise<PushResult> {
  const { db, config, vault, ownOrigin } = services;
  const subscription = vault.open(to.sealedSubscription) as Subscription;
  // Checked again, since the sandbox may have been turned off or moved.
  const result: PushResult = isPushService(config, ownOrigin(), subscription.endpoint)
    ? await sendPush(services, subscription, message)
    : { outcome: 'gone' };
  if (result.outcome === 'gone') await db.delete(pushSubscriptions).where(eq(pushSubscriptions.id, to.id));
  return result;
}
