import type { FastifyInstance } from 'fastify';
import type { z } from 'zod';
import { answerErrorsIn, Refusal } from '../core/refusal.ts';
import type { World } from '../core/world.ts';
import { ACCESS_RULE, mayControl } from './access.ts';

/**
 * Guards a scope of JSON calls. Such a scope must not parse forms: any web page could post one to a
 * loopback address.
 */
export function guardCalls(app: FastifyInstance, world: World): void {
  answerErrorsIn(app, {
    badRequest: (message) => failure(400, 'invalid_input', `${message}. Send JSON, as application/json.`),
    notFound: () => failure(404, 'not_found', 'The sandbox has no such call.'),
    serverError: () => failure(500, 'internal_error', 'The sandbox failed. The log has the cause.'),
  });
  app.addHook('onRequest', (request, _reply, done) => {
    done(mayControl(world, request) ? undefined : failure(401, 'sandbox_key_required', ACCESS_RULE));
  });
}

export function readInput<Input>(schema: z.ZodType<Input>, body: unknown): Input {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const causes = result.error.issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`);
  throw failure(400, 'invalid_input', causes.join('; '));
}

export function failure(status: number, code: string, message: string): Refusal {
  return new Refusal(status, { success: false, code, message });
}
