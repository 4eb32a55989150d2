import { Refusal, type Dialect } from '../../core/refusal.ts';

export const GOOGLE_ERRORS: Dialect = {
  badRequest: (message) => googleError(400, 'badRequest', message),
  notFound: () => googleError(404, 'notFound', 'Not Found'),
  serverError: () => googleError(500, 'backendError', 'Backend Error'),
};

export function googleError(
  code: number,
  reason: string,
  message: string,
  domain = 'global',
  status?: string,
): Refusal {
  return new Refusal(code, { error: { code, message, errors: [{ domain, reason, message }], status } });
}

export function unauthenticated(): Refusal {
  return googleError(
    401,
    'authError',
    'Request had invalid authentication credentials.',
    'global',
    'UNAUTHENTICATED',
  );
}
