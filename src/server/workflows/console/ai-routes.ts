import type { AiConnection, AiSample } from '../../../contract/admin-ai.ts';
import { toUsd } from '../../../domain/billing/spend.ts';
import { PROVIDER_NAMES } from '../../../domain/site/ai-providers.ts';
import {
  environmentDecides,
  forgetConnection,
  storeConnection,
  storedConnection,
} from '../../features/ai/connection.ts';
import { readOverview } from '../../features/ai/overview.ts';
import { textModelOf } from '../../features/ai/text-model.ts';
import { completed, modelsOf, modelToTry, writeSample } from '../../features/ai/try-provider.ts';
import { aiTextMicros } from '../../features/billing/spend.ts';
import { done, type Handlers } from '../../features/handlers.ts';
import { audit } from '../../features/identity/operators/audit.ts';
import { inTransaction, type Services } from '../../features/services.ts';
import { conflict, notFound } from '../../infra/errors.ts';
import { builtInModel, type BuiltInModel } from '../../integrations/ai/local/catalogue.ts';
import type { Usage } from '../../integrations/ai/prompt.ts';

export function aiHandlers(services: Services) {
  const { config, downloads } = services;

  function refuseIfFixed(): void {
    if (environmentDecides(config))
      throw conflict(
        'set_by_environment',
        "The server's settings choose the AI. Remove AI_PROVIDER and AI_BASE_URL there to choose here.",
      );
  }

  /** Stores the connection, or with none forgets it. */
  async function change(operatorId: string, action: string, connection?: AiConnection): Promise<void> {
    await inTransaction(services, async (within) => {
      await (connection ? storeConnection(within, connection) : forgetConnection(within));
      await audit(within, { operatorId, action });
    });
    // Frees a built-in model's memory now. Other processes notice at their next piece of work.
    await textModelOf(services);
  }

  async function test(connection: AiConnection | undefined): Promise<AiSample> {
    const model = connection
      ? modelToTry(services, await completed(services, connection))
      : await textModelOf(services);
    const { usages, ...sample } = await writeSample(model);
    const total = (part: (usage: Usage) => number) => usages.reduce((sum, usage) => sum + part(usage), 0);
    return {
      ...sample,
      model: usages.at(-1)?.model ?? '',
      inputTokens: total(({ inputTokens }) => inputTokens),
      outputTokens: total(({ outputTokens }) => outputTokens),
      usd: toUsd(total((usage) => aiTextMicros(config, usage))),
      estimated: usages.some(({ costUsd }) => costUsd === undefined),
    };
  }

  return {
    'GET /api/admin/ai': () => readOverview(services),
    'POST /api/admin/ai/models': async ({ body }) => ({ models: await modelsOf(services, body) }),
    'POST /api/admin/ai/test': ({ body }) => test(body.connection),

    async 'PUT /api/admin/ai'({ actor: { userId }, body }) {
      refuseIfFixed();
      const { provider, model } = body;
      if (provider === 'local') {
        const builtIn = listed(model);
        await downloads.start(builtIn);
        await change(userId, `Connected the built-in model ${builtIn.name}`, {
          ...body,
          address: undefined,
          key: undefined,
        });
        return done(
          `${builtIn.name} writes the posts ${downloads.has(builtIn) ? 'now' : 'once it is downloaded'}.`,
        );
      }
      const connection = await completed(services, body);
      // A mistake here would stop every customer's writing, so the model must first write a post.
      await writeSample(modelToTry(services, connection));
      await change(
        userId,
        `Connected ${model} at ${connection.address ?? PROVIDER_NAMES[provider]}`,
        connection,
      );
      return done(`${model} writes the posts now.`);
    },

    async 'DELETE /api/admin/ai'({ actor }) {
      refuseIfFixed();
      if (await storedConnection(services)) await change(actor.userId, 'Disconnected the AI');
      return done('The AI is disconnected. Templates write the posts.');
    },

    async 'POST /api/admin/ai/built-in/:model'({ params }) {
      const model = listed(params.model);
      await downloads.start(model);
      return done(`${model.name} is ${downloads.has(model) ? 'already here' : 'downloading'}.`);
    },

    async 'DELETE /api/admin/ai/built-in/:model'({ actor: { userId }, params }) {
      const model = listed(params.model);
      const stored = await storedConnection(services);
      if (stored?.provider === 'local' && stored.model === model.id)
        await change(userId, 'Disconnected the AI');
      if (downloads.has(model))
        await audit(services, { operatorId: userId, action: `Deleted the file of ${model.name}` });
      await downloads.remove(model);
      return done(`${model.name} is removed from this server.`);
    },
  } satisfies Partial<Handlers>;
}

/** Only the environment may name a file: the console chooses from the list. */
function listed(id: string): BuiltInModel {
  const model = builtInModel(id);
  if (!model) throw notFound('That built-in model');
  return model;
}
