import { z } from 'zod';
import { DAY, HOUR } from '../../../../domain/time/durations.ts';
import type { Answer } from '../call-network.ts';
import { hasRemedy, NetworkError } from '../outcome.ts';

export const PROCESSING_FAILED = 'MEDIA_ASSET_PROCESSING_FAILED';
export const NOT_UPLOADED = 'MEDIA_ASSET_WAITING_UPLOAD';
export const THROTTLED = '429';

const DUPLICATE = /DUPLICATE_POST|is a duplicate/i;

const problem = z
  .object({
    message: z.string().optional(),
    code: z.string().optional().catch(undefined),
    errorDetails: z.unknown().optional(),
  })
  .catch({});

export function linkedinError({ status, body }: Answer, now: Date): NetworkError {
  const { message = `status ${status}`, code = '', errorDetails } = problem.parse(body);

  if (status < 400 || status >= 500)
    return new NetworkError('unknown', `LinkedIn had a fault of its own (status ${status}).`);
  if (status === 426 || code === 'VERSION_MISSING') {
    const retired = "LinkedIn no longer has this site's LINKEDIN_VERSION. Its operator must set a newer one.";
    return new NetworkError('retry', retired, HOUR, 'app');
  }
  if (status === 429 && /\bDAY\b/.test(message)) return dayIsSpent(now);
  if (status === 429)
    return new NetworkError('retry', 'LinkedIn is limiting how often this account can call it.').withCode(
      THROTTLED,
    );
  if (status === 409) return new NetworkError('retry', 'LinkedIn was busy with another change.');
  if (code === NOT_UPLOADED)
    return new NetworkError('retry', 'LinkedIn does not have all of the media yet.').withCode(code);
  if (status === 401)
    return new NetworkError('reconnect', 'LinkedIn no longer accepts the connection to this account.');
  if (status === 403 && (code === '' || code === 'ACCESS_DENIED'))
    return new NetworkError('reconnect', 'LinkedIn no longer lets this connection do that.').withCode(status);
  if (status === 422 && DUPLICATE.test(JSON.stringify([message, errorDetails]))) {
    return new NetworkError(
      'rejected',
      'LinkedIn refuses it as a copy of a recent post. See whether it is there already, or change the wording.',
    ).withCode('DUPLICATE_POST');
  }
  return new NetworkError('rejected', `LinkedIn refused it: ${message}`).withCode(
    status === 404 ? status : code || status,
  );
}

/** It holds one account. Pages and profiles have an app each, so an app's limit must not hold the whole network. */
export function dayIsSpent(now: Date): NetworkError {
  const spent = "LinkedIn's calls for today are used up. They renew at midnight UTC.";
  return new NetworkError('retry', spent, DAY - (now.getTime() % DAY));
}

/** The token works, but lacks the permission or the role for this call. */
export const isForbidden = (error: unknown) => hasRemedy(error, 'reconnect') && error.code === '403';

export const isNotFound = (error: unknown) => hasRemedy(error, 'rejected') && error.code === '404';

/** For `catch`, where an account may simply not be allowed to read this. */
export function unlessForbidden(error: unknown): undefined {
  if (!isForbidden(error)) throw error;
}

export function unlessNotFound(error: unknown): undefined {
  if (!isNotFound(error)) throw error;
}
