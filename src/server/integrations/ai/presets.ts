import { OLLAMA_ADDRESS, type ProviderName } from '../../../domain/site/ai-providers.ts';

/** The optional parts of a request. Once a provider refuses one, later requests do without it. */
export interface Dialect {
  /** OpenAI's reasoning models refuse `max_tokens`; Ollama silently drops the other name. */
  tokenCap: 'max_tokens' | 'max_completion_tokens';
  /** How JSON is asked for, besides the prompt. */
  format: 'json_schema' | 'json_object' | 'text';
  temperature?: number;
  effort?: string;
  /** Whether images are sent. No provider says beforehand which of its models see. */
  sees: boolean;
}

export interface Preset {
  baseUrl?: string;
  needsKey: boolean;
  /** On the operator's own machine: free, and as a rule too small to be trusted with Kiswahili. */
  isSelfHosted: boolean;
  dialect: Dialect;
  /** Calls in flight at once. */
  concurrency: number;
  timeoutSeconds: number;
}

const HOSTED = { needsKey: true, isSelfHosted: false, concurrency: 8, timeoutSeconds: 60 };
// A local server answers one call at a time, and may first have to load the model.
const LOCAL = { needsKey: false, isSelfHosted: true, concurrency: 1, timeoutSeconds: 300 };
const PLAIN: Dialect = { tokenCap: 'max_tokens', format: 'json_schema', sees: true };
// By default these reason before every answer, and Ollama samples at 1.0.
const UNTHINKING: Dialect = { ...PLAIN, temperature: 0.8, effort: 'none' };

export const PRESETS: Record<ProviderName, Preset> = {
  local: { ...LOCAL, dialect: { ...PLAIN, sees: false } },
  openai: {
    ...HOSTED,
    baseUrl: 'https://api.openai.com/v1',
    dialect: { ...PLAIN, tokenCap: 'max_completion_tokens', effort: 'low' },
  },
  anthropic: { ...HOSTED, baseUrl: 'https://api.anthropic.com/v1', dialect: { ...PLAIN, effort: 'low' } },
  gemini: {
    ...HOSTED,
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta/openai',
    dialect: { ...PLAIN, effort: 'low' },
  },
  groq: {
    ...HOSTED,
    concurrency: 2,
    baseUrl: 'https://api.groq.com/openai/v1',
    dialect: { ...PLAIN, tokenCap: 'max_completion_tokens', temperature: 0.8, effort: 'low' },
  },
  openrouter: { ...HOSTED, concurrency: 4, baseUrl: 'https://openrouter.ai/api/v1', dialect: PLAIN },
  ollama: { ...LOCAL, baseUrl: OLLAMA_ADDRESS, dialect: UNTHINKING },
  llamacpp: { ...LOCAL, dialect: UNTHINKING },
  custom: { ...HOSTED, needsKey: false, concurrency: 4, dialect: PLAIN },
};
