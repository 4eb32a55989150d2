import { eq, inArray } from 'drizzle-orm';
import type { PushMessage } from '../../../../domain/site/push.ts';
import { idsOf } from '../../../infra/db/rows.ts';
import type { JobAttempt, JobOutcome } from '../../../infra/jobs/job.ts';
import { isPushService } from '../../../integrations/push/push-services.ts';
import { sendPush, type PushResult, type Subscription } from '../../../integrations/push/send-push.ts';
import { sessions } from '../../identity/tables.ts';
import type { Services } from '../../services.ts';
import { outgoingPushes, pushSubscriptions } from './tables.ts';

type Subscribed = typeof pushSubscriptions.$inferSelect;

/** Database work only, so each of the user's browsers gets it if and only if the caller's transaction commits. */
export async function queuePush({ db, vault, queue }: Services, userId: string, message: PushMessage) {
  const own = db.select({ id: sessions.id }).from(sessions).where(eq(sessions.userId, userId));
  const browsers = await db
    .select({ subscriptionId: pushSubscriptions.id })
    .from(pushSubscriptions)
    .where(inArray(pushSubscriptions.sessionId, own))
    .for('key share');
  if (browsers.length === 0) return;
  const sealedMessage = vault.seal(message);
  const pushes = await db
    .insert(outgoingPushes)
    .values(browsers.map((browser) => ({ ...browser, sealedMessage })))
    .returning({ id: outgoingPushes.id });
  await queue.add(db, 'send-push', idsOf(pushes));
}

export const waitingPushes = ({ db }: Services) => db.select({ id: outgoingPushes.id }).from(outgoingPushes);

export async function sendQueuedPush(
  services: Services,
  id: string,
  { isLast }: JobAttempt,
): Promise<JobOutcome> {
  const { db, vault, log } = services;
  const [push] = await db
    .select({ sealedMessage: outgoingPushes.sealedMessage, to: pushSubscriptions })
    .from(outgoingPushes)
    .innerJoin(pushSubscriptions, eq(pushSubscriptions.id, outgoingPushes.subscriptionId))
    .where(eq(outgoingPushes.id, id));
  if (!push) return 'done';

  const { outcome, status } = await pushTo(services, push.to, vault.open(push.sealedMessage) as PushMessage);
  if (outcome === 'retry' && !isLast) return 'retry';
  if (outcome !== 'sent') log.warn({ id, outcome, status }, 'A push was given up');
  await db.delete(outgoingPushes).where(eq(outgoingPushes.id, id));
  return 'done';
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
