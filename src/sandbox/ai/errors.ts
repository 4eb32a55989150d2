import { Refusal } from '../core/refusal.ts';
import type { Provider } from './chat-request.ts';

const GEMINI_STATUSES: Record<number, string> = {
  400: 'INVALID_ARGUMENT',
  404: 'NOT_FOUND',
  429: 'RESOURCE_EXHAUSTED',
};

interface Details {
  code?: string;
  param?: string;
  headers?: Record<string, string>;
  /** Gemini names its wait in the body. */
  retryDelay?: string;
}

/** An error in the provider's own shape. */
export function refusal(provider: Provider, status: number, message: string, details: Details = {}): Refusal {
  const { code = null, param = null, headers, retryDelay } = details;
  const retryInfo = retryDelay && {
    details: [{ '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay }],
  };
  const type = status < 500 ? 'invalid_request_error' : 'server_error';
  const common = { error: { message, type, param, code } };
  const bodies = {
    openai: common,
    groq: common,
    anthropic: { type: 'error', error: { type, message } },
    gemini: [
      { error: { code: status, message, status: GEMINI_STATUSES[status] ?? 'UNAVAILABLE', ...retryInfo } },
    ],
    openrouter: { error: { code: status, message, metadata: {} } },
    ollama: { error: { message, type, param, code: null } },
    llamacpp: { error: { code: status, message, type: code ?? type } },
  };
  return new Refusal(status, bodies[provider], headers);
}

const RETRY_HEADERS: Partial<Record<Provider, Record<string, string>>> = {
  openai: { 'retry-after-ms': '20' },
  groq: { 'retry-after': '2' },
};

/** The failures that can be planned. */
export const ERRORS = {
  'rate-limit': (provider: Provider) =>
    refusal(provider, 429, 'Rate limit reached.', {
      code: 'rate_limit_exceeded',
      headers: RETRY_HEADERS[provider],
      retryDelay: '7s',
    }),
  'daily-limit': (provider: Provider) =>
    refusal(provider, 429, 'Daily limit reached.', { headers: { 'retry-after': '3600' } }),
  'no-credit': (provider: Provider) =>
    refusal(provider, provider === 'openrouter' ? 402 : 429, 'You exceeded your current quota.', {
      code: 'insufficient_quota',
    }),
  'server-error': (provider: Provider) => refusal(provider, 503, 'The model is overloaded.'),
  'too-long': (provider: Provider) =>
    refusal(provider, 400, 'The prompt is too long for this model.', {
      code: provider === 'llamacpp' ? 'exceed_context_size_error' : 'context_length_exceeded',
    }),
  moderation: (provider: Provider) => refusal(provider, 403, 'Your input was flagged by moderation.'),
  'bad-image': (provider: Provider) => refusal(provider, 400, 'Could not process image.'),
  'invalid-json': (provider: Provider) =>
    refusal(provider, 400, 'Failed to validate JSON against the schema.', { code: 'json_validate_failed' }),
  'error-in-200': () => new Refusal(200, { error: { code: 502, message: 'The upstream host failed.' } }),
};
