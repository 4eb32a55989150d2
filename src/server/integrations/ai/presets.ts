import type { AI_PROVIDERS } from '../../infra/settings/ai.ts';

export interface Preset {
  baseUrl?: string;
  needsKey: boolean;
  /** OpenAI's reasoning models refuse `max_tokens`; Ollama silently drops the other name. */
  tokenCap?: 'max_completion_tokens';
  /** Left out where some models refuse any value but their own. */
  temperature?: number;
}

export const PRESETS: Record<(typeof AI_PROVIDERS)[number], Preset> = {
  openai: { baseUrl: 'https://api.openai.com/v1', needsKey: true, tokenCap: 'max_completion_tokens' },
  anthropic: { baseUrl: 'https://api.anthropic.com/v1', needsKey: true },
  gemini: { baseUrl: 'https://generativelanguage.googleapis.com/v1beta/openai', needsKey: true },
  groq: { baseUrl: 'https://api.groq.com/openai/v1', needsKey: true, temperature: 0.8 },
  openrouter: { baseUrl: 'https://openrouter.ai/api/v1', needsKey: true },
  ollama: { baseUrl: 'http://localhost:11434/v1', needsKey: false, temperature: 0.8 },
  llamacpp: { needsKey: false, temperature: 0.8 },
  custom: { needsKey: false },
};
