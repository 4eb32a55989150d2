import type { TextModel } from '../../integrations/ai/text-model.ts';
import type { Services } from '../services.ts';

/** The model in use now. Ask again for each piece of work, since it can change while Chapisha runs. */
export async function textModelOf(services: Services): Promise<TextModel | undefined> {
  return services.models.modelFor(services.config);
}
