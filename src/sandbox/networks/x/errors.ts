import type { z } from 'zod';
import { Refusal, type Dialect } from '../../core/refusal.ts';

const PROBLEMS = 'https://api.x.com/2/problems';

export const X_ERRORS: Dialect = {
  badRequest: invalidRequest,
  notFound: () => problem(404, 'Not Found', 'Not Found'),
  serverError: () => problem(500, 'Internal Server Error', 'Something is broken.'),
};

export function invalidRequest(message: string): Refusal {
  return new Refusal(400, {
    errors: [{ message }],
    title: 'Invalid Request',
    detail: 'One or more parameters to your request was invalid.',
    type: `${PROBLEMS}/invalid-request`,
    status: 400,
  });
}

export function parse<Input>(schema: z.ZodType<Input>, input: unknown): Input {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const causes = result.error.issues.map(({ path, message }) => `${['$', ...path].join('.')}: ${message}`);
  throw invalidRequest(causes.join('; '));
}

export function unauthorized(): Refusal {
  return problem(401, 'Unauthorized', 'Unauthorized');
}

export function forbidden(detail = 'You are not permitted to perform this action.'): Refusal {
  return problem(403, 'Forbidden', detail);
}

export function duplicate(): Refusal {
  return forbidden('You are not allowed to create a Tweet with duplicate content.');
}

export function notSummoned(): Refusal {
  return forbidden(
    'Reply to this conversation is not allowed because you have not been mentioned by its author.',
  );
}

export function tooManyRequests(headers: Record<string, number>): Refusal {
  const title = 'Too Many Requests';
  const body = { title, detail: title, type: `${PROBLEMS}/rate-limit-exceeded`, status: 429 };
  return new Refusal(429, body, headers);
}

/** An entry for the `errors` list that X puts in a 200. */
export function missingResource(type: 'tweet' | 'user', parameter: string, id: string) {
  return {
    value: id,
    detail: `Could not find ${type} with ${parameter}: [${id}].`,
    title: 'Not Found Error',
    resource_type: type,
    parameter,
    resource_id: id,
    type: `${PROBLEMS}/resource-not-found`,
  };
}

function problem(status: number, title: string, detail: string): Refusal {
  return new Refusal(status, { title, detail, type: 'about:blank', status });
}
