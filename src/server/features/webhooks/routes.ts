import { countOf } from '../../../domain/text/words.ts';
import { done, type Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { addWebhook, changeWebhook, deleteWebhook, rotateSecret } from './change-webhook.ts';
import { listMessages } from './messages.ts';
import { sendAgain, sendFailedAgain, sendTest } from './send-by-hand.ts';
import { getWebhook, listWebhooks } from './webhooks.ts';

export function webhookHandlers(services: Services) {
  const { db } = services;
  return {
    'GET /api/webhooks': async ({ actor }) => ({ webhooks: await listWebhooks(db, actor.workspace.id) }),

    'POST /api/webhooks': ({ actor, body }) => addWebhook(services, actor, body),

    async 'PUT /api/webhooks/:id'({ actor, params, body }) {
      await changeWebhook(services, actor, params.id, body);
      return done(body.on === undefined ? 'Webhook saved.' : `The webhook is ${body.on ? 'on' : 'off'}.`);
    },

    async 'DELETE /api/webhooks/:id'({ actor, params }) {
      await deleteWebhook(services, actor, params.id);
      return done('Webhook deleted.');
    },

    'POST /api/webhooks/:id/secret': async ({ actor, params }) => ({
      secret: await rotateSecret(services, actor, params.id),
    }),

    'POST /api/webhooks/:id/test': ({ actor, params }) => sendTest(services, actor, params.id),

    async 'GET /api/webhooks/:id/messages'({ actor, params, query }) {
      const { id } = await getWebhook(db, actor.workspace.id, params.id);
      return { messages: await listMessages(db, id, query) };
    },

    'POST /api/webhooks/:id/resend': async ({ actor, params }) =>
      done(`Sending ${countOf(await sendFailedAgain(services, actor, params.id), 'message')} again.`),

    'POST /api/webhook-messages/:id/resend': ({ actor, params }) => sendAgain(services, actor, params.id),
  } satisfies Partial<Handlers>;
}
