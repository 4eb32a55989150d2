import { randomUUID } from 'node:crypto';
import { plannedFaults } from '../core/planned-faults.ts';
import { Refusal, type Dialect } from '../core/refusal.ts';
import type { World } from '../core/world.ts';

export const DARAJA_ERRORS: Dialect = {
  badRequest: () => darajaError(400, '400.002.05', 'Invalid Request Payload'),
  notFound: () => darajaError(404, '404.001.01', 'Resource not found'),
  serverError: () => darajaError(500, '500.003.1001', 'Internal Server Error'),
};

const htmlError = (status: number, text: string) =>
  new Refusal(status, `<html><body>${text}</body></html>`, { 'content-type': 'text/html' });

/** The faults that are an error answer and nothing more. */
export const REFUSALS = {
  'expire-token': invalidToken,
  unauthorized: () => new Refusal(401, ''),
  busy: () => darajaError(500, '500.003.02', 'System is busy. Please try again in few minutes.'),
  quota: () => darajaError(500, '500.003.03', 'Quota Violation'),
  'wrong-credentials': () => catchAllError('Wrong credentials'),
  'no-merchant': () => catchAllError('Merchant does not exist'),
  'spike-arrest': () =>
    new Refusal(429, {
      fault: {
        faultstring: 'Spike arrest violation',
        detail: { errorcode: 'policies.ratelimit.SpikeArrestViolation' },
      },
    }),
  firewall: () => htmlError(403, 'Request unsuccessful.'),
  maintenance: () => htmlError(503, 'Service Unavailable'),
  'empty-error': () => new Refusal(400, ''),
  'invalid-phone': () => invalidField('PhoneNumber'),
  'being-processed': () => catchAllError('The transaction is being processed'),
  'too-soon': () => invalidField('CheckoutRequestID'),
  'does-not-exist': () => catchAllError('The transaction does not Exist'),
};

export const MISHAPS = [
  'drop',
  'accept-then-drop',
  'accept-then-500',
  'spoil-open-prompt',
  'callback-first',
  'no-prompt',
  'stay-pending',
  'no-result-code',
] as const;
export const CALLS = ['token', 'push', 'query'] as const;

export const faults = (world: World) => plannedFaults<(typeof CALLS)[number], string>(world, 'mpesa.faults');

export function darajaError(status: number, errorCode: string, errorMessage: string): Refusal {
  return new Refusal(status, { requestId: randomUUID(), errorCode, errorMessage });
}

export function invalidField(name: string): Refusal {
  return darajaError(400, '400.002.02', `Bad Request - Invalid ${name}`);
}

export function invalidToken(): Refusal {
  return darajaError(404, '404.001.03', 'Invalid Access Token');
}

/** Daraja gives one code to many causes. Only the message tells them apart. */
export function catchAllError(message: string): Refusal {
  return darajaError(500, '500.001.1001', message);
}
