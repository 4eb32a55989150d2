import { existsSync } from 'node:fs';
import type { AiOverview } from '../../../contract/admin-ai.ts';
import { SERVER_PROVIDERS } from '../../../domain/site/ai-providers.ts';
import { freeBytes } from '../../infra/disk.ts';
import { readEndpoints } from '../../integrations/ai/endpoint.ts';
import { BUILT_IN_MODELS, modelPath } from '../../integrations/ai/local/catalogue.ts';
import { memoryForModels } from '../../integrations/ai/local/machine.ts';
import type { Services } from '../services.ts';
import { environmentDecides, settingsWith, storedConnection } from './connection.ts';

export async function readOverview(services: Services): Promise<AiOverview> {
  const { config, downloads } = services;
  // Read before the connection, so that a download which has just finished is never shown as not ready.
  const builtIn = await Promise.all(
    BUILT_IN_MODELS.map(async (model) => {
      const { id, name, note, languages, memoryBytes } = model;
      return { id, name, note, languages, memoryBytes, ...(await downloads.progressOf(model)) };
    }),
  );
  return {
    builtIn,
    connection: await describeConnection(services),
    machine: { memoryBytes: memoryForModels(), freeDiskBytes: await freeBytes(config.DATA_DIR) },
  };
}

export async function describeConnection(services: Services): Promise<AiOverview['connection']> {
  const { config } = services;
  const stored = environmentDecides(config) ? undefined : await storedConnection(services);
  const [endpoint] = readEndpoints(stored ? settingsWith(services, stored) : config);
  if (!endpoint) return null;
  const { provider, model, name, languages, baseUrl, apiKey } = endpoint;
  // An address in the environment can hold a password.
  const url = SERVER_PROVIDERS.some((one) => one === provider) && new URL(baseUrl);
  return {
    source: stored ? 'console' : 'environment',
    provider,
    model,
    name,
    languages,
    address: stored?.address ?? (url ? url.origin + url.pathname : null),
    hasKey: apiKey !== undefined,
    simulated: baseUrl.includes('/sandbox/ai/'),
    ready: provider !== 'local' || existsSync(modelPath(config.DATA_DIR, model)),
  };
}
