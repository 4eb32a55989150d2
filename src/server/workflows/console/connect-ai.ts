import type { AiConnection } from '../../../contract/admin-ai.ts';
import { PROVIDER_NAMES } from '../../../domain/site/ai-providers.ts';
import {
  environmentDecides,
  forgetConnection,
  storeConnection,
  storedConnection,
} from '../../features/ai/connection.ts';
import { textModelOf } from '../../features/ai/text-model.ts';
import { completed, modelToTry, writeSample } from '../../features/ai/try-provider.ts';
import { audit } from '../../features/identity/operators/audit.ts';
import { inTransaction, type Services } from '../../features/services.ts';
import { conflict, notFound } from '../../infra/errors.ts';
import { builtInModel, type BuiltInModel } from '../../integrations/ai/local/catalogue.ts';

/** Chooses the model that writes the whole site's posts. Returns a sentence for the operator. */
export async function connectAi(
  services: Services,
  operatorId: string,
  given: AiConnection,
): Promise<string> {
  refuseIfSetByEnvironment(services);
  const { downloads } = services;
  const { provider, model } = given;
  if (provider === 'local') {
    const builtIn = listed(model);
    await downloads.start(builtIn);
    const connection = { ...given, address: undefined, key: undefined };
    await setConnection(services, operatorId, `Connected the built-in model ${builtIn.name}`, connection);
    return `${builtIn.name} writes the posts ${downloads.has(builtIn) ? 'now' : 'once it is downloaded'}.`;
  }

  const connection = await completed(services, given);
  // A mistake here would stop every customer's writing, so the model must first write a post.
  await writeSample(modelToTry(services, connection));
  const action = `Connected ${model} at ${connection.address ?? PROVIDER_NAMES[provider]}`;
  await setConnection(services, operatorId, action, connection);
  return `${model} writes the posts now.`;
}

export async function disconnectAi(services: Services, operatorId: string): Promise<void> {
  refuseIfSetByEnvironment(services);
  if (await storedConnection(services)) await setConnection(services, operatorId, 'Disconnected the AI');
}

/** Returns a sentence for the operator. */
export async function downloadModel({ downloads }: Services, id: string): Promise<string> {
  const model = listed(id);
  await downloads.start(model);
  return `${model.name} is ${downloads.has(model) ? 'already here' : 'downloading'}.`;
}

/** Deletes a built-in model's file, and disconnects it if it is in use. Returns a sentence for the operator. */
export async function removeModel(services: Services, operatorId: string, id: string): Promise<string> {
  const { downloads } = services;
  const model = listed(id);
  const stored = await storedConnection(services);
  if (stored?.provider === 'local' && stored.model === model.id)
    await setConnection(services, operatorId, 'Disconnected the AI');
  if (downloads.has(model))
    await audit(services, { operatorId, action: `Deleted the file of ${model.name}` });
  await downloads.remove(model);
  return `${model.name} is removed from this server.`;
}

/** Stores the connection, or forgets the stored one if none is given. */
async function setConnection(
  services: Services,
  operatorId: string,
  action: string,
  connection?: AiConnection,
): Promise<void> {
  await inTransaction(services, async (within) => {
    await (connection ? storeConnection(within, connection) : forgetConnection(within));
    await audit(within, { operatorId, action });
  });
  // Frees a built-in model's memory now. Other processes notice at their next piece of work.
  await textModelOf(services);
}

function refuseIfSetByEnvironment({ config }: Services): void {
  if (environmentDecides(config))
    throw conflict(
      'set_by_environment',
      "The server's settings choose the AI. Remove AI_PROVIDER and AI_BASE_URL there to choose here.",
    );
}

/** Only the environment may name a file: the console chooses from the list. */
function listed(id: string): BuiltInModel {
  const model = builtInModel(id);
  if (!model) throw notFound('That built-in model');
  return model;
}
