import { basename } from 'node:path';
import { LANGUAGES, type Language } from '../../../domain/brand/brand.ts';
import type { ProviderName } from '../../../domain/site/ai-providers.ts';
import type { Config } from '../../infra/config.ts';
import { SetupError } from '../../infra/errors.ts';
import { BUILT_IN_MODELS, builtInModel } from './local/catalogue.ts';
import { PRESETS, type Preset } from './presets.ts';

/** One provider, as the settings and its preset describe it. */
export interface Endpoint extends Pick<Preset, 'dialect' | 'concurrency' | 'timeoutSeconds'> {
  /** What its settings' names begin with. */
  prefix: 'AI' | 'AI_FALLBACK';
  provider: ProviderName;
  baseUrl: string;
  model: string;
  /** What users are shown, which is never a path on the server. */
  name: string;
  languages: Language[];
  apiKey: string | undefined;
}

/** The providers in the settings, in the order in which they are asked. */
export function readEndpoints(config: Config): Endpoint[] {
  const first = readEndpoint(config, 'AI');
  const second = readEndpoint(config, 'AI_FALLBACK');
  if (!first && second)
    throw new SetupError('A fallback provider needs AI_PROVIDER or AI_BASE_URL before it.');
  if (!first) return [];
  const {
    AI_TEMPERATURE: temperature = first.dialect.temperature,
    AI_REASONING_EFFORT: effort = first.dialect.effort,
    AI_LANGUAGES: languages = first.languages,
  } = config;
  const concurrency = first.provider === 'local' ? 1 : (config.AI_CONCURRENCY ?? first.concurrency);
  const dialect = { ...first.dialect, temperature, effort: effort === 'default' ? undefined : effort };
  return [{ ...first, dialect, concurrency, languages }, ...(second ? [second] : [])];
}

function readEndpoint(config: Config, prefix: Endpoint['prefix']): Endpoint | undefined {
  const givenUrl = config[`${prefix}_BASE_URL`];
  const givenModel = config[`${prefix}_MODEL`];
  const apiKey = config[`${prefix}_API_KEY`];
  const provider = config[`${prefix}_PROVIDER`] ?? (givenUrl ? 'custom' : undefined);
  if (!provider) {
    if (!givenModel) return undefined;
    throw new SetupError(`${prefix}_MODEL needs ${prefix}_PROVIDER or ${prefix}_BASE_URL beside it.`);
  }
  const preset = PRESETS[provider];
  const timeoutSeconds = config.AI_TIMEOUT_SECONDS ?? preset.timeoutSeconds;
  const common = { ...preset, prefix, provider, apiKey, timeoutSeconds };
  if (provider === 'local') {
    const model = givenModel ?? BUILT_IN_MODELS[0].id;
    const listed = builtInModel(model);
    const name = listed?.name ?? basename(model, '.gguf');
    return { ...common, baseUrl: '', model, name, languages: listed?.languages ?? ['en'] };
  }

  const needs = (name: string) => new SetupError(`${prefix}_PROVIDER ${provider} needs ${prefix}_${name}.`);
  const baseUrl = givenUrl ?? preset.baseUrl;
  // A server that holds one model takes any name for it.
  const model = givenModel ?? (preset.baseUrl ? undefined : 'default');
  if (!baseUrl) throw needs('BASE_URL');
  if (!model) throw needs('MODEL');
  if (preset.needsKey && !apiKey) throw needs('API_KEY');
  return { ...common, baseUrl, model, name: model, languages: preset.isSelfHosted ? ['en'] : [...LANGUAGES] };
}
