import { z } from 'zod';
import { firstCharacters } from '../../../../domain/text/words.ts';
import { DAY, MINUTE, SECOND } from '../../../../domain/time/durations.ts';
import type { Answer } from '../call-network.ts';
import { hasRemedy, NetworkError } from '../outcome.ts';

const refusal = z.object({ error: z.string().regex(/^\w{1,50}$/), message: z.string().default('') });

const DEAD_SIGN_IN = /^(?:ExpiredToken|InvalidToken|ScopeMissingError)$/;
const CLOSED_ACCOUNT = /^Account(?:Takedown|Deactivated|NotFound)$/;
// The calls about a session have no code for a deleted account, only these words.
const NO_SUCH_ACCOUNT = 'Could not find user info';

export const ACCOUNT_CLOSED = 'That Bluesky account is deactivated, suspended or deleted.';

export function blueskyError({ status, headers, body }: Answer): NetworkError {
  if (status === 429) return new NetworkError('retry', 'Bluesky asked us to slow down.', waitIn(headers));
  if (status === 413) return new NetworkError('rejected', 'Bluesky found the file too large.').withCode(413);
  const { error, message = '' } = refusal.safeParse(body).data ?? {};
  if (status >= 500 || !error) return new NetworkError('unknown', `Bluesky had a fault (status ${status}).`);
  if (CLOSED_ACCOUNT.test(error) || message.startsWith(NO_SUCH_ACCOUNT))
    return new NetworkError('reconnect', ACCOUNT_CLOSED).withCode(error);
  if (status === 401 || DEAD_SIGN_IN.test(error))
    return new NetworkError('reconnect', 'Bluesky no longer accepts this sign-in.').withCode(error);
  const cause = firstCharacters(message || error, 300).replace(/\.$/, '');
  return new NetworkError('rejected', `Bluesky refused it: ${cause}.`).withCode(error);
}

export const isRefusal = (error: unknown, code: string) =>
  hasRemedy(error, 'rejected') && error.code === code;

// The reset is a time on the server's clock, which may not be ours.
function waitIn(headers: Headers): number {
  const wait = Number(headers.get('ratelimit-reset')) * SECOND - Date.parse(headers.get('date') ?? '');
  return wait > 0 && wait <= DAY ? wait : MINUTE;
}
