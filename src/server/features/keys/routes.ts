import { MCP_PATH } from '../../../domain/automation/keys.ts';
import { browserOrigin } from '../../infra/http/origins.ts';
import { done, type Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { listActions } from './activity.ts';
import { getKey, listKeys, revokeKey } from './keys.ts';
import { makeKey } from './make-key.ts';

export function keyHandlers(services: Services) {
  const { db, config } = services;
  return {
    'GET /api/keys': async ({ actor, request }) => ({
      keys: await listKeys(services, actor),
      mcpUrl: browserOrigin(config, request) + MCP_PATH,
    }),

    'POST /api/keys': ({ actor, body }) => makeKey(services, actor, body),

    async 'DELETE /api/keys/:id'({ actor, params }) {
      const { id, name } = await getKey(db, actor, params.id);
      await revokeKey(services, id);
      return done(`"${name}" no longer works.`);
    },

    'GET /api/keys/:id/activity': async ({ actor, params }) =>
      listActions(db, (await getKey(db, actor, params.id)).id),
  } satisfies Partial<Handlers>;
}
