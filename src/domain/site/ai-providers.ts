/** Those that are reached with a key, at an address of their own. */
export const HOSTED_PROVIDERS = ['openai', 'anthropic', 'gemini', 'groq', 'openrouter'] as const;
/** Those that are reached at an address which the operator gives. */
export const SERVER_PROVIDERS = ['ollama', 'llamacpp', 'custom'] as const;

export const REMOTE_PROVIDERS = [...HOSTED_PROVIDERS, ...SERVER_PROVIDERS] as const;
export type RemoteProvider = (typeof REMOTE_PROVIDERS)[number];

export const AI_PROVIDERS = ['local', ...REMOTE_PROVIDERS] as const;
export type ProviderName = (typeof AI_PROVIDERS)[number];

export const PROVIDER_NAMES: Record<ProviderName, string> = {
  local: 'Built-in',
  openai: 'OpenAI',
  anthropic: 'Anthropic',
  gemini: 'Google Gemini',
  groq: 'Groq',
  openrouter: 'OpenRouter',
  ollama: 'Ollama',
  llamacpp: 'llama.cpp',
  custom: 'OpenAI-compatible server',
};

export const isHosted = (provider: ProviderName) => HOSTED_PROVIDERS.some((hosted) => hosted === provider);

export const OLLAMA_ADDRESS = 'http://localhost:11434/v1';

export const GB = 1e9;
export const formatGb = (bytes: number) => `${(bytes / GB).toFixed(1)} GB`;
