import type { Config } from '../../infra/config.ts';
import { createTextModel, type ModelOptions, type TextModel } from './text-model.ts';

export type ModelKeeper = ReturnType<typeof createModelKeeper>;

const signatureOf = (config: Config) =>
  JSON.stringify([
    config.AI_PROVIDER,
    config.AI_BASE_URL,
    config.AI_MODEL,
    config.AI_API_KEY,
    config.AI_LANGUAGES,
  ]);

/** Keeps one model for as long as its settings hold, and with it its queue, its process and what it has learnt. */
export function createModelKeeper(initial: Config, options: ModelOptions) {
  let signature = signatureOf(initial);
  let model = createTextModel(initial, options);
  return {
    modelFor(config: Config): TextModel | undefined {
      if (signatureOf(config) === signature) return model;
      void model?.close?.({ atOnce: false });
      model = createTextModel(config, options);
      signature = signatureOf(config);
      return model;
    },
    stop: async () => model?.close?.({ atOnce: true }),
  };
}
