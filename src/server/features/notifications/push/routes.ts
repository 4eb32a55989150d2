import { done, type Handlers } from '../../handlers.ts';
import type { Services } from '../../services.ts';
import { sendTestPush, subscribe, unsubscribe, viewSubscription } from './subscribe.ts';

export function pushHandlers(services: Services) {
  return {
    'GET /api/push': ({ session }) => viewSubscription(services, session),

    async 'PUT /api/push'({ session, body }) {
      await subscribe(services, session, body);
      return done('Notifications are on for this device.');
    },

    async 'DELETE /api/push'({ session }) {
      await unsubscribe(services.db, session);
      return done('Notifications are off for this device.');
    },

    async 'POST /api/push/test'({ session }) {
      await sendTestPush(services, session);
      return done('Sent. It should arrive in a few seconds.');
    },
  } satisfies Partial<Handlers>;
}
