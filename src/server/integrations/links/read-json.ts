import { SECOND } from '../../../domain/time/durations.ts';
import { readAtMost } from '../../infra/read-at-most.ts';
import { faultOfSecureLink } from './public-address.ts';
import { LinkError, requestPublic } from './request-public.ts';

const MAX_BYTES = 16 * 1024;

/** A small JSON document at an https address that a stranger named. No redirect is followed. */
export async function readJsonAt(link: string, trustedOrigins: readonly string[]): Promise<unknown> {
  const fault = faultOfSecureLink(link, trustedOrigins);
  if (fault) throw new LinkError(fault);
  const answer = await requestPublic(link, trustedOrigins, {
    signal: AbortSignal.timeout(5 * SECOND),
    headers: { accept: 'application/json' },
  });
  try {
    if (answer.statusCode !== 200) throw new LinkError(`answered with status ${answer.statusCode}`);
    const bytes = await readAtMost(answer, MAX_BYTES);
    if (!bytes) throw new LinkError(`holds more than ${MAX_BYTES / 1024} kB`);
    return JSON.parse(bytes.toString());
  } catch (error) {
    answer.destroy();
    throw error instanceof SyntaxError ? new LinkError('does not hold JSON') : error;
  }
}
