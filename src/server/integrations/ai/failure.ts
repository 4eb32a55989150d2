import { z } from 'zod';
import { SECOND } from '../../../domain/time/durations.ts';
import type { Endpoint } from './endpoint.ts';
import { ModelDown, ModelRefused } from './prompt.ts';

export interface Failure {
  /** An HTTP status, or why there was none. */
  status: number | 'timeout' | 'unreachable';
  /** The provider's own message. It can quote the key, so it is only matched, and never shown or logged. */
  words: string;
  retryAfterMs?: number;
}

const loose = z.union([z.string(), z.number()]).nullish();
const details = z.array(z.object({ retryDelay: z.string().optional() })).catch([]);
const wrapped = z.object({
  error: z.object({ message: loose, type: loose, code: loose, param: loose, details }),
});
// Gemini wraps its error in a list.
const errorBody = z.union([wrapped, z.tuple([wrapped]).transform(([first]) => first)]);

const OUT_OF_CREDIT = /insufficient_quota|billing_not_active|credit balance/;
const TOO_LONG = /context_length_exceeded|exceed_context_size_error|prompt is too long/;

export function readFailure(
  status: number,
  body: unknown,
  headers: Record<string, string> | undefined,
  now: Date,
): Failure {
  const error = errorBody.safeParse(body).data?.error;
  // Gemini names its wait in the body, as "7s".
  const delay = error?.details.find((one) => one.retryDelay)?.retryDelay?.replace(/s$/, '');
  return {
    // OpenRouter reports a host's failure inside a 200.
    status: status === 200 && typeof error?.code === 'number' ? error.code : status,
    words: [error?.message, error?.type, error?.code, error?.param].join(' '),
    retryAfterMs: readRetryAfter({ ...(delay && { 'retry-after': delay }), ...headers }, now),
  };
}

function readRetryAfter(headers: Record<string, string>, now: Date): number | undefined {
  const { 'retry-after-ms': milliseconds, 'retry-after': secondsOrDate = '' } = headers;
  const seconds = secondsOrDate === '' ? undefined : Number(secondsOrDate) * SECOND;
  const readings = [Number(milliseconds), seconds, Date.parse(secondsOrDate) - now.getTime()];
  return readings.find((wait) => wait !== undefined && wait >= 0);
}

export function mayPass({ status, words }: Failure): boolean {
  // A timeout is not retried, because the user would wait twice as long to hear of the failure.
  if (status === 'timeout' || OUT_OF_CREDIT.test(words)) return false;
  if (status === 'unreachable' || words.includes('json_validate_failed')) return true;
  return [200, 408, 409, 429].includes(status) || status >= 500;
}

export function explain({ status, words }: Failure, { baseUrl, model }: Endpoint): ModelDown {
  const { origin } = new URL(baseUrl);
  if (status === 'timeout') return new ModelDown('took too long to answer');
  if (status === 'unreachable')
    return new ModelDown('could not be reached', `could not be reached at ${origin}`);
  if (TOO_LONG.test(words)) return tooLong();
  if (status === 403 && /moderation|flagged/i.test(words)) return declined();
  if (status === 402 || OUT_OF_CREDIT.test(words)) return new ModelDown('is out of credit');
  if (status === 401 || status === 403 || /api key/i.test(words))
    return new ModelDown("refused this site's key; tell support", `refused the key (status ${status})`);
  if (status === 404)
    return new ModelDown(
      'was not found; tell support',
      `was not found: ${origin} has no model named ${model}, or the address is wrong`,
    );
  if (status === 429) return new ModelDown('is over its rate limit');
  if (status < 300 || words.includes('json_validate_failed'))
    return new ModelDown('gave an answer that could not be read');
  return new ModelDown(`failed (status ${status})`);
}

export const declined = () => new ModelRefused('declined to write this');
export const tooLong = () => new ModelRefused('cannot read a request this long');
