import { lookup } from 'node:dns';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { SECOND } from '../../../domain/time/durations.ts';
import { faultOfLink, isPublicAddress, NOT_PUBLIC } from './public-address.ts';

const MAX_REDIRECTS = 5;
const SILENCE = 15 * SECOND;

/** Its message completes "The link ...". */
export class LinkError extends Error {}

/** Gives the body of a link that a user wrote. Every hop must be public, or one that the operator trusts. */
export async function openLink(
  link: string,
  trustedOrigins: readonly string[],
  signal: AbortSignal,
): Promise<IncomingMessage> {
  let next = link;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops += 1) {
    const fault = faultOfLink(next, trustedOrigins);
    if (fault) throw new LinkError(fault);
    const url = new URL(next);
    const answer = await get(url, trustedOrigins.includes(url.origin), signal);
    const { statusCode = 0, headers } = answer;
    if (statusCode === 200 && !headers['content-type']?.startsWith('text/html')) return answer;
    answer.destroy();
    if (statusCode === 200)
      throw new LinkError('opens a web page. Use the address of the picture or video itself');
    if (statusCode < 300 || statusCode > 399 || !headers.location)
      throw new LinkError(`answered with status ${statusCode}`);
    next = new URL(headers.location, url).href;
  }
  throw new LinkError(`redirects more than ${MAX_REDIRECTS} times`);
}

function get(url: URL, isTrusted: boolean, signal: AbortSignal): Promise<IncomingMessage> {
  const options = {
    signal,
    // A new connection each time, because a reused one would skip the check of the address.
    agent: false,
    lookup: isTrusted ? undefined : lookUpPublic,
    timeout: SILENCE,
    headers: { 'user-agent': 'Chapisha', accept: 'image/*, video/*' },
  };
  return new Promise((resolve, reject) => {
    const request = (url.protocol === 'https:' ? https : http).get(url, options, resolve);
    request.on('error', reject).on('timeout', () => request.destroy(new LinkError('did not answer in time')));
  });
}

/** The socket connects to the very addresses that were checked, so a name cannot change in between. */
const lookUpPublic: LookupFunction = (host, options, give) => {
  lookup(host, { ...options, all: true }, (error, found) => {
    const first = error ? undefined : found[0];
    if (!first) give(new LinkError('names a site that was not found'), '');
    else if (!found.every(({ address }) => isPublicAddress(address))) give(new LinkError(NOT_PUBLIC), '');
    else give(null, options.all ? found : first.address, first.family);
  });
};
