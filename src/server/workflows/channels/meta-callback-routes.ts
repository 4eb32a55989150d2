import type { Grant } from '../../features/channels/erase-channel.ts';
import { done, type Handlers } from '../../features/handlers.ts';
import type { Services } from '../../features/services.ts';
import { badInput, conflict } from '../../infra/errors.ts';
import { sentJson } from '../../infra/http/api-scope.ts';
import { browserOrigin } from '../../infra/http/origins.ts';
import { confirmationCode, sendDeletionStatus } from './deletion-status.ts';
import { eraseGrant, withdrawGrant } from './end-grant.ts';
import { receiveMetaWebhook, requireVerifyToken } from './meta-webhook.ts';

export function metaCallbackHandlers(services: Services) {
  return {
    async 'POST /api/meta/deauthorize'({ body }) {
      await withdrawGrant(services, grantOf(services, body.signed_request));
      return done("That person's accounts are disconnected.");
    },

    async 'POST /api/meta/data-deletion'({ body, request }) {
      await eraseGrant(services, grantOf(services, body.signed_request));
      const code = confirmationCode(services, services.clock());
      return {
        url: `${browserOrigin(services.config, request)}/data-deletion/${code}`,
        confirmation_code: code,
      };
    },

    async 'GET /api/meta/webhook'({ query, reply }) {
      requireVerifyToken(services, query['hub.verify_token']);
      return reply.type('text/plain').send(query['hub.challenge'] ?? '');
    },

    async 'POST /api/meta/webhook'({ request }) {
      const signature = request.headers['x-hub-signature-256']?.toString();
      await receiveMetaWebhook(services, Buffer.from(sentJson(request)), signature);
      return done('Received.');
    },

    'GET /data-deletion/:code': async ({ params, reply }) => sendDeletionStatus(services, params.code, reply),
  } satisfies Partial<Handlers>;
}

/** Each of Meta's apps calls the same addresses, and the secret that signed the request tells which it was. */
function grantOf({ networks }: Services, signedRequest: string): Grant {
  const clients = Object.values(networks).flatMap(({ client }) => (client?.auth.grantorOf ? client : []));
  if (clients.length === 0) throw conflict('not_set_up', 'This site has no app at Meta.');
  for (const { auth, sandbox } of clients) {
    const grantor = auth.grantorOf?.(signedRequest);
    // The sandbox's secret is public, so it must never reach a live account.
    if (grantor) return { grantor, sandbox };
  }
  throw badInput('bad_signature', "signed_request is not a request that Meta signed for this site's app.");
}
