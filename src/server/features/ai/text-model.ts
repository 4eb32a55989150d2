import { builtInModel } from '../../integrations/ai/local/catalogue.ts';
import type { TextModel } from '../../integrations/ai/text-model.ts';
import type { Services } from '../services.ts';
import { environmentDecides, settingsWith, storedConnection } from './connection.ts';

/** The model in use now. Ask again for each piece of work, since it can change while Chapisha runs. */
export async function textModelOf(services: Services): Promise<TextModel | undefined> {
  const { config, models, downloads } = services;
  const stored = environmentDecides(config) ? undefined : await storedConnection(services);
  const builtIn = stored?.provider === 'local' && builtInModel(stored.model);
  // The templates are used until the chosen model has finished downloading.
  const isReady = stored && (!builtIn || downloads.has(builtIn));
  return models.modelFor(isReady ? settingsWith(services, stored) : config);
}
