import { eq, or } from 'drizzle-orm';
import { MINUTE } from '../../../../domain/time/durations.ts';
import { AppError, badInput, conflict } from '../../../infra/errors.ts';
import { countAttempt, type RateLimit } from '../../../infra/rate-limit.ts';
import { hashToken } from '../../../infra/tokens.ts';
import { isPushService } from '../../../integrations/push/push-services.ts';
import { isPublicKey, pushKeys } from '../../../integrations/push/send-push.ts';
import { done, type Handlers } from '../../handlers.ts';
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

export function pushHandlers(services: Services) {
  const { db, config, vault } = services;

  return {
    'GET /api/push': async ({ session }) => ({
      publicKey: pushKeys(vault).publicKey,
      subscribed: (await db.$count(pushSubscriptions, ofSession(session))) > 0,
    }),

    async 'PUT /api/push'({ session, body }) {
      if (!isPushService(config, services.ownOrigin(), body.endpoint))
        throw badInput(
          'unknown_push_service',
          'Chapisha pushes only through the services of Chrome, Firefox, Safari and Edge. Use one of those browsers.',
        );
      if (!isPublicKey(body.keys.p256dh)) throw badInput('bad_key', 'keys.p256dh is not a P-256 public key.');

      const endpoint = new URL(body.endpoint).href;
      const endpointHash = hashToken(endpoint);
      const sealedSubscription = vault.seal({ endpoint, keys: body.keys });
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
      return done('Notifications are on for this device.');
    },

    async 'DELETE /api/push'({ session }) {
      await db.delete(pushSubscriptions).where(ofSession(session));
      return done('Notifications are off for this device.');
    },

    async 'POST /api/push/test'({ session }) {
      await countAttempt(services, TESTS, session.userId);
      const [own] = await db.select().from(pushSubscriptions).where(ofSession(session));
      const { outcome, status } = own ? await pushTo(services, own, TEST) : { outcome: 'gone', status: 0 };
      if (outcome === 'sent') return done('Sent. It should arrive in a few seconds.');
      if (outcome === 'gone')
        throw conflict('not_subscribed', 'Notifications are off for this device. Turn them on first.');
      const answer = status ? `answered ${status}` : 'could not be reached';
      throw new AppError(502, 'push_failed', `Your browser's push service ${answer}. Try again later.`);
    },
  } satisfies Partial<Handlers>;
}
