import { z } from 'zod';
import { Refusal, type Dialect } from '../../core/refusal.ts';

export const TELEGRAM_ERRORS: Dialect = {
  badRequest: (message) => (message.includes('too large') ? tooLarge() : badRequest(message)),
  notFound: () => failure(404, 'Not Found'),
  serverError: () => failure(500, 'Internal Server Error'),
};

export function failure(status: number, description: string, parameters?: object): Refusal {
  return new Refusal(status, { ok: false, error_code: status, description, parameters });
}

export function badRequest(cause: string, parameters?: object): Refusal {
  return failure(400, `Bad Request: ${cause}`, parameters);
}

export const unauthorized = () => failure(401, 'Unauthorized');
export const tooLarge = () => failure(413, 'Request Entity Too Large');

export function tooManyRequests(seconds: number): Refusal {
  return failure(429, `Too Many Requests: retry after ${seconds}`, { retry_after: seconds });
}

/** Like Telegram, it ignores parameters that it does not know. */
export function parse<Input>(schema: z.ZodType<Input>, params: unknown): Input {
  const result = schema.safeParse(params);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw badRequest(`can't parse ${issue?.path.join('.')}: ${issue?.message}`);
}

/** A form or a query carries numbers, flags and nested values as JSON text. */
export function encoded<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess((value): unknown => {
    try {
      return typeof value === 'string' ? JSON.parse(value) : value;
    } catch {
      return value;
    }
  }, schema);
}

export const integer = encoded(z.int());
export const flag = encoded(z.boolean());
