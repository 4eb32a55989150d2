import type { Dialect, Refusal } from '../../core/refusal.ts';
import { GRAPH_ERRORS, graphError } from '../meta/graph/errors.ts';

export const THREADS_ERRORS: Dialect = {
  badRequest: invalid,
  notFound: () => graphError(2500, 'Unknown path components. A path begins with /v1.0.'),
  serverError: GRAPH_ERRORS.serverError,
};

export function invalid(message: string, subcode?: number): Refusal {
  return graphError(100, message, { subcode, type: 'THApiException' });
}

export function missingObject(id: string): Refusal {
  return invalid(`Object with ID '${id}' does not exist, or does not support this operation.`, 33);
}

/** Threads answers alike for what is not ready yet and for what will never exist. */
export function notAvailable(): Refusal {
  return graphError(24, 'The requested resource does not exist', { subcode: 4279009, transient: false });
}

export function deadToken(): Refusal {
  return graphError(190, 'Error validating access token: The session has expired or is invalid.');
}

export function throttled(): Refusal {
  return graphError(4, 'Application request limit reached');
}
