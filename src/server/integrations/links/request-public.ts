import { lookup } from 'node:dns';
import http, { type IncomingMessage, type RequestOptions } from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { SECOND } from '../../../domain/time/durations.ts';
import { causesOf, codeOf } from '../../infra/errors.ts';
import { faultOfLink, isPublicAddress, NOT_PUBLIC } from './public-address.ts';

const SILENCE = 15 * SECOND;
const TOO_SLOW = 'did not answer in time';

/** Its message completes "The link ...". */
export class LinkError extends Error {}

type Options = Pick<RequestOptions, 'method' | 'signal'> & {
  headers: Record<string, string>;
  body?: string | Buffer | undefined;
  /** Our own, in place of the link's. It may be longer than a link may be. */
  query?: URLSearchParams;
  /** One that is used only through here, such as `connectionsTo` gives. Otherwise the request has a connection of its own. */
  agent?: http.Agent;
};

/**
 * The only way to an address that a user wrote. It must be public, or one that the operator trusts.
 * A redirect is answered like any other status.
 */
export async function requestPublic(
  link: string,
  trustedOrigins: readonly string[],
  { body, query, headers, agent, ...options }: Options,
): Promise<IncomingMessage> {
  const fault = faultOfLink(link, trustedOrigins);
  if (fault) throw new LinkError(fault);
  const url = new URL(link);
  if (query) url.search = query.toString();
  return new Promise((resolve, reject) => {
    const request = clientOf(url).request(
      url,
      {
        ...options,
        // Never the shared agent, whose open connections have not passed the check of the address.
        agent: agent ?? false,
        lookup: trustedOrigins.includes(url.origin) ? undefined : lookUpPublic,
        timeout: SILENCE,
        headers: { 'user-agent': 'Chapisha', ...headers },
      },
      resolve,
    );
    request.on('error', reject).on('timeout', () => request.destroy(new LinkError(TOO_SLOW)));
    request.end(body);
  });
}

/** Keeps connections open for several requests to one link. Destroy it afterwards. */
export const connectionsTo = (link: string) => new (clientOf(new URL(link)).Agent)({ keepAlive: true });

const clientOf = ({ protocol }: URL) => (protocol === 'https:' ? https : http);

/** Why a request failed, in words that complete "The link ...". */
export function faultOf(error: unknown): string {
  if (error instanceof LinkError) return error.message;
  if (causesOf(error).some(({ name }) => name === 'TimeoutError')) return TOO_SLOW;
  const code = codeOf(error) ?? '';
  if (code === 'ECONNREFUSED') return 'refused the connection';
  return /CERT|SSL|TLS|SIGNATURE/.test(code)
    ? 'has no valid https certificate'
    : 'could not be reached, or its answer was cut off';
}

/** Whether the name leads to a private address now. One that is not found does not. */
export const leadsToPrivate = (host: string) =>
  new Promise<boolean>((resolve) =>
    lookUpPublic(host, {}, (error) => resolve(error?.message === NOT_PUBLIC)),
  );

/** The socket connects to the very addresses that were checked, so a name cannot change in between. */
const lookUpPublic: LookupFunction = (host, options, give) => {
  lookup(host, { ...options, all: true }, (error, found) => {
    const first = error ? undefined : found[0];
    if (!first) give(new LinkError('names a site that was not found'), '');
    else if (!found.every(({ address }) => isPublicAddress(address))) give(new LinkError(NOT_PUBLIC), '');
    else give(null, options.all ? found : first.address, first.family);
  });
};
