import http from 'node:http';
import https from 'node:https';
import { SECOND } from '../../../../domain/time/durations.ts';
import { codeOf } from '../../../infra/errors.ts';
import { readAtMost } from '../../../infra/read-at-most.ts';
import { faultOfSecureLink, NOT_PUBLIC } from '../../links/public-address.ts';
import { faultOf, requestPublic } from '../../links/request-public.ts';
import { parseJson, type Answer } from '../call-network.ts';
import { NetworkError } from '../outcome.ts';

const TIMEOUT = 30 * SECOND;
// A page of 50 notifications is about a tenth of this. Parsing much more would hold up other users.
const MAX_ANSWER_BYTES = 1_000_000;

// Only this file uses them, so each kept connection has passed the guard.
const KEPT = { keepAlive: true, timeout: 4 * SECOND };
const [plainAgent, secureAgent] = [new http.Agent(KEPT), new https.Agent(KEPT)];

/** Any server but `home` was named by a user, or by a server that a user named, so it must be public and use https. */
export async function callServer(
  url: string,
  home: string,
  request: Parameters<typeof requestPublic>[2],
): Promise<Answer> {
  const about = (fault: string) => `The Bluesky server ${URL.parse(url)?.host ?? ''} ${fault}.`;
  const trusted = [new URL(home).origin];
  const fault = faultOfSecureLink(url, trusted);
  if (fault) throw new NetworkError('rejected', about(fault));
  try {
    const answer = await requestPublic(url, trusted, {
      agent: /^https:/i.test(url) ? secureAgent : plainAgent,
      signal: AbortSignal.timeout(TIMEOUT),
      ...request,
    });
    const bytes = await readAtMost(answer, MAX_ANSWER_BYTES);
    const headers = Object.entries(answer.headers).map(([name, value]): [string, string] => [
      name,
      String(value),
    ]);
    return { status: answer.statusCode ?? 0, headers: new Headers(headers), body: parseJson(String(bytes)) };
  } catch (error) {
    const cause = faultOf(error);
    if (cause === NOT_PUBLIC) throw new NetworkError('rejected', about(cause));
    const neverConnected = codeOf(error) === 'ECONNREFUSED' || cause.endsWith('not found');
    throw new NetworkError(neverConnected ? 'retry' : 'unknown', about(cause));
  }
}
