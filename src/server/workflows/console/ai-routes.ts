import { readOverview } from '../../features/ai/overview.ts';
import { modelsOf } from '../../features/ai/try-provider.ts';
import { done, type Handlers } from '../../features/handlers.ts';
import { type Services } from '../../features/services.ts';
import { connectAi, disconnectAi, downloadModel, removeModel } from './connect-ai.ts';
import { testAi } from './test-ai.ts';

export function aiHandlers(services: Services) {
  return {
    'GET /api/admin/ai': () => readOverview(services),
    'POST /api/admin/ai/models': async ({ body }) => ({ models: await modelsOf(services, body) }),
    'POST /api/admin/ai/test': ({ body }) => testAi(services, body.connection),

    'PUT /api/admin/ai': async ({ actor, body }) => done(await connectAi(services, actor.userId, body)),

    async 'DELETE /api/admin/ai'({ actor }) {
      await disconnectAi(services, actor.userId);
      return done('The AI is disconnected. Templates write the posts.');
    },

    'POST /api/admin/ai/built-in/:model': async ({ params }) =>
      done(await downloadModel(services, params.model)),

    'DELETE /api/admin/ai/built-in/:model': async ({ actor, params }) =>
      done(await removeModel(services, actor.userId, params.model)),
  } satisfies Partial<Handlers>;
}
