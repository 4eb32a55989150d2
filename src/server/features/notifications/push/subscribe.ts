import { eq, or } from 'drizzle-orm';
import type { Received } from '../../../../contract/index.ts';
import { MINUTE } from '../../../../domain/time/durations.ts';
import type { Db } from '../../../infra/db/database.ts';
import { AppError, badInput, conflict } from '../../../infra/errors.ts';
import { countAttempt, type RateLimit } from '../../../infra/rate-limit.ts';
import { hashToken } from '../../../infra/tokens.ts';
import { isPushService } from '../../../integrations/push/push-services.ts';
import { isPublicKey, pushKeys } from '../../../integrations/push/send-push.ts';
import type { Session } from '../../identity/sessions.ts';
import type { Services } from '../../services.ts';
import { pushTo } from './outbox.ts';
import { pushSubscriptions } from './tables.ts';

const TESTS: RateLimit = { name: 'push-test', what: 'test notifications', max: 5, windowMs: 10 * MINUTE };
const TEST = {
  title: 'Notifications work',
  body: 'Your reminders will arrive like this.',
  link: '/post-scheduler',
  tag: 'test',
};

const ofSession = ({ id }: Session) => eq(pushSubscriptions.sessionId, id);

export async function viewSubscription({ db, vault }: Services, session: Session) {
  return {
    publicKey: pushKeys(vault).publicKey,
    subscribed: (await db.$count(pushSubscriptions, ofSession(session))) > 0,
  };
}

/** A subscription belongs to a session, so logging out ends it. */
export async function subscribe(
  services: Services,
  session: Session,
  given: Received<'PUT /api/push', 'body'>,
): Promise<void> {
  const { db, config, vault } = services;
  if (!isPushService(config, services.ownOrigin(), given.endpoint))
    throw badInput(
      'unknown_push_service',
      'Chapisha pushes only through the services of Chrome, Firefox, Safari and Edge. Use one of those browsers.',
    );
  if (!isPublicKey(given.keys.p256dh)) throw badInput('bad_key', 'keys.p256dh is not a P-256 public key.');

  const endpoint = new URL(given.endpoint).href;
  const endpointHash = hashToken(endpoint);
  const sealedSubscription = vault.seal({ endpoint, keys: given.keys });
  await db.transaction(async (tx) => {
    // A browser belongs to whoever turned it on last.
    await tx
      .delete(pushSubscriptions)
      .where(or(ofSession(session), eq(pushSubscriptions.endpointHash, endpointHash)));
    await tx
      .insert(pushSubscriptions)
      .values({ sessionId: session.id, endpointHash, sealedSubscription })
      .onConflictDoNothing();
  });
}

export async function unsubscribe(db: Db, session: Session): Promise<void> {
  await db.delete(pushSubscriptions).where(ofSession(session));
}

export async function sendTestPush(services: Services, session: Session): Promise<void> {
  await countAttempt(services, TESTS, session.userId);
  const [own] = await services.db.select().from(pushSubscriptions).where(ofSession(session));
  const { outcome, status } = own ? await pushTo(services, own, TEST) : { outcome: 'gone', status: 0 };
  if (outcome === 'sent') return;
  if (outcome === 'gone')
    throw conflict('not_subscribed', 'Notifications are off for this device. Turn them on first.');
  const answer = status ? `answered ${status}` : 'could not be reached';
  throw new AppError(502, 'push_failed', `Your browser's push service ${answer}. Try again later.`);
}
