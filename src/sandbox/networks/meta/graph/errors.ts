import { randomBytes } from 'node:crypto';
import { Refusal, type Dialect } from '../../../core/refusal.ts';

type Details = {
  subcode?: number;
  status?: number;
  type?: string;
  transient?: boolean;
  headers?: Record<string, string>;
};

export const GRAPH_ERRORS: Dialect = {
  badRequest: invalidParameter,
  notFound: () => graphError(2500, 'Unknown path components. A path begins with a version, such as /v27.0.'),
  serverError: () =>
    graphError(2, 'An unexpected error has occurred. Please retry your request later.', {
      status: 500,
      transient: true,
    }),
};

export function graphError(code: number, message: string, details: Details = {}): Refusal {
  const error = {
    message,
    type: details.type ?? 'OAuthException',
    code,
    error_subcode: details.subcode,
    is_transient: details.transient,
    fbtrace_id: randomBytes(9).toString('base64url'),
  };
  return new Refusal(details.status ?? 400, { error }, details.headers);
}

export function invalidParameter(message: string): Refusal {
  return graphError(100, `(#100) ${message}`);
}

export function deadToken(message: string, subcode?: number): Refusal {
  return graphError(190, message, { subcode });
}

export function missingObject(id: string): Refusal {
  const message = `Object with ID '${id}' does not exist, cannot be loaded due to missing permissions, or does not support this operation.`;
  return graphError(100, message, { subcode: 33, type: 'GraphMethodException' });
}
