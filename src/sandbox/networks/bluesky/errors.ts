import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { Refusal, type Dialect } from '../../core/refusal.ts';

export const BLUESKY_ERRORS: Dialect = {
  badRequest: invalidRequest,
  notFound: () => failure(501, 'MethodNotImplemented', 'Method Not Implemented'),
  serverError: () => failure(500, 'InternalServerError', 'Internal Server Error'),
};

export function failure(status: number, error: string, message: string): Refusal {
  return new Refusal(status, { error, message });
}

export function invalidRequest(message: string): Refusal {
  return failure(400, 'InvalidRequest', message);
}

export const expiredToken = (message = 'Token has expired') => failure(400, 'ExpiredToken', message);
export const tooLarge = () => failure(413, 'PayloadTooLarge', 'request entity too large');

export function parse<Input>(schema: z.ZodType<Input>, input: unknown, what = 'params', root = '$'): Input {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const { path = [], message = '' } = result.error.issues[0] ?? {};
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`));
  throw invalidRequest(`Invalid ${what}: ${message} at ${root}${steps.join('')}`);
}

export function parseBody<Input>(schema: z.ZodType<Input>, { headers, body }: FastifyRequest): Input {
  const type = headers['content-type'];
  if (!type?.startsWith('application/json'))
    throw invalidRequest(`Wrong request encoding (Content-Type): ${type}`);
  return parse(schema, body, 'input');
}
