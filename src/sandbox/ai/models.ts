import type { Provider } from './chat-request.ts';

/** Some of each provider's list, with the entries that write no text. */
const MODELS: Record<Provider, string[]> = {
  openai: [
    'gpt-5.4-mini',
    'gpt-5.4-nano',
    'gpt-6-luna',
    'gpt-image-2',
    'text-embedding-3-small',
    'whisper-1',
  ],
  anthropic: ['claude-opus-5-5', 'claude-haiku-4-5'],
  gemini: ['models/gemini-3.8-flash', 'models/gemini-embedding-001'],
  groq: ['openai/gpt-oss-20b', 'openai/gpt-oss-120b', 'qwen/qwen3.8-27b', 'whisper-large-v3'],
  openrouter: ['openai/gpt-5.4-mini', 'openai/gpt-oss-20b:free'],
  ollama: ['gemma4:latest', 'llama3.2:latest', 'nomic-embed-text:latest'],
  llamacpp: ['model.gguf'],
};

export function modelList(provider: Provider) {
  const ids = MODELS[provider];
  return provider === 'anthropic'
    ? { data: ids.map((id) => ({ type: 'model', id, display_name: id })), has_more: false }
    : { object: 'list', data: ids.map((id) => ({ object: 'model', id, owned_by: provider })) };
}
