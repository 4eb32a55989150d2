import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { ErrorBody } from '../../../contract/fields.ts';
import { diskFull, isDiskFull } from '../disk.ts';
import { AppError, badInput, codeOf, conflict, tooLarge } from '../errors.ts';

export const MAX_BODY_BYTES = 1024 * 1024;
const FOREIGN_KEY_VIOLATION = '23503';

const FRAMEWORK_REFUSALS: Record<string, (bodyLimit: number) => AppError> = {
  FST_ERR_CTP_BODY_TOO_LARGE: (bodyLimit) =>
    tooLarge(`The request is larger than the limit of ${Math.ceil(bodyLimit / 2 ** 20)} MB.`),
  FST_ERR_CTP_INVALID_MEDIA_TYPE: () => badInput('not_json', 'Send the request as application/json.'),
  FST_ERR_CTP_INVALID_JSON_BODY: () => badInput('not_json', 'The request is not valid JSON.'),
  FST_ERR_BAD_URL: () => badInput('bad_address', 'The address is not validly encoded.'),
};

/** Answers every failure in the API's one error shape, with the right status. */
export function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const refusal = asRefusal(error, request.routeOptions.bodyLimit);
  if (!refusal) request.log.error({ err: error, route: request.routeOptions.url }, 'A request failed');
  const { status, code, message, retryAfterSeconds, limit } = refusal ?? ownFault(error);
  if (retryAfterSeconds !== undefined) reply.header('retry-after', retryAfterSeconds);
  // A compressed download that fails before its first byte has already set this header.
  reply.removeHeader('content-encoding');
  return reply
    .status(status)
    .header('cache-control', 'no-store')
    .type('application/json')
    .send({ success: false, code, message, limit } satisfies ErrorBody);
}

/** Undefined for a fault of ours, whose message must not be shown. */
export function asRefusal(thrown: unknown, bodyLimit = MAX_BODY_BYTES): AppError | undefined {
  if (thrown instanceof AppError) return thrown;
  const error = thrown as FastifyError;
  if (codeOf(error) === FOREIGN_KEY_VIOLATION)
    return conflict(
      'deleted_meanwhile',
      'Something that this needs has just been deleted. Reload, and try again.',
    );
  const known = FRAMEWORK_REFUSALS[error.code]?.(bodyLimit);
  if (known) return known;
  const status = error.statusCode ?? 500;
  return status < 500 ? new AppError(status, 'bad_request', error.message) : undefined;
}

export function ownFault(error: unknown): AppError {
  return isDiskFull(error)
    ? diskFull()
    : new AppError(500, 'internal', 'Something went wrong on our side. Please try again.');
}
