import { z } from 'zod';
import { Refusal, type Dialect } from '../../core/refusal.ts';

export const LINKEDIN_ERRORS: Dialect = {
  badRequest: illegalArgument,
  notFound,
  serverError: () => apiError(500, 'INTERNAL_SERVER_ERROR', 'Internal Server Error'),
};

export function apiError(status: number, code: string, message: string, more: object = {}): Refusal {
  return new Refusal(status, { status, code, message, ...more });
}

export function illegalArgument(message: string): Refusal {
  return apiError(400, 'ILLEGAL_ARGUMENT', message);
}

export function invalidValue(message: string): Refusal {
  return apiError(400, 'INVALID_VALUE_FOR_FIELD', message);
}

export function notFound(): Refusal {
  return apiError(404, 'NOT_FOUND', 'The requested resource was not found');
}

export function deadToken(): Refusal {
  const message = 'The token used in the request has expired or been revoked';
  return apiError(401, 'INVALID_ACCESS_TOKEN', message, { serviceErrorCode: 65600 });
}

export function accessDenied(resource: string): Refusal {
  const message = `Not enough permissions to access: ${resource}`;
  return apiError(403, 'ACCESS_DENIED', message, { serviceErrorCode: 100 });
}

export function throttled(): Refusal {
  const message = 'Resource level throttle limit for calls to this resource is reached.';
  return apiError(429, 'TOO_MANY_REQUESTS', message, { serviceErrorCode: 101 });
}

export function refusedContent(): Refusal {
  return apiError(422, 'UNPROCESSABLE_ENTITY', 'This content cannot be published.');
}

/** LinkedIn does not name its unit. UTF-16 is the strictest reading, and zod counts code points. */
export function textUpTo(most: number) {
  return z
    .string()
    .refine((text) => text.length <= most, { error: `is over ${most} characters`, params: { most } });
}

export function parse<Input>(schema: z.ZodType<Input>, body: unknown): Input {
  const result = schema.safeParse(body, { reportInput: true });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const message = `/${issue?.path.join('/')} :: ${issue?.message}`;
  if (issue?.input === undefined) throw apiError(400, 'MISSING_FIELD', message);
  const isTooLong = issue.code === 'custom' && issue.params?.most !== undefined;
  throw isTooLong ? apiError(400, 'FIELD_LENGTH_TOO_LONG', message) : invalidValue(message);
}
