import { randomBytes } from 'node:crypto';
import type { z } from 'zod';
import { Refusal, type Dialect } from '../../core/refusal.ts';

export const TIKTOK_ERRORS: Dialect = {
  badRequest: (message) => tiktokError(400, 'invalid_param', message),
  notFound: () => tiktokError(404, 'not_found', 'Unsupported path. Every path ends in a slash.'),
  serverError: () => tiktokError(500, 'internal_error', 'Something went wrong. Please try again later.'),
};

export function logId(): string {
  return randomBytes(16).toString('hex').toUpperCase();
}

export function ok(data: object) {
  return { data, error: { code: 'ok', message: '', log_id: logId() } };
}

export function tiktokError(status: number, code: string, message: string): Refusal {
  return new Refusal(status, { data: {}, error: { code, message, log_id: logId() } });
}

export function invalidToken(): Refusal {
  return tiktokError(401, 'access_token_invalid', 'The access token is invalid or not found in the request.');
}

export function rateLimited(): Refusal {
  return tiktokError(429, 'rate_limit_exceeded', 'The API rate limit was exceeded. Please try again later.');
}

export function parse<Input>(schema: z.ZodType<Input>, input: unknown): Input {
  const result = schema.safeParse(input ?? {});
  if (result.success) return result.data;
  throw TIKTOK_ERRORS.badRequest(
    result.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '),
  );
}
