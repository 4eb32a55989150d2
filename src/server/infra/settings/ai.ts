import { oneOf, text, webAddress, wholeNumber } from './kinds.ts';

export const AI_PROVIDERS = [
  'openai',
  'anthropic',
  'gemini',
  'groq',
  'openrouter',
  'ollama',
  'llamacpp',
  'custom',
] as const;

export const aiSettings = {
  AI_PROVIDER: oneOf(AI_PROVIDERS).optional(),
  AI_BASE_URL: webAddress.optional(),
  AI_MODEL: text,
  AI_API_KEY: text,
  AI_TIMEOUT_SECONDS: wholeNumber(1, 600).default(60),
};
