import type { FastifyRequest } from 'fastify';
import { wrongAddress } from '../../../domain/site/public-url.ts';
import type { Config } from '../config.ts';
import { badInput } from '../errors.ts';

const PROXY_HEADER = /^(?:forwarded|via|x-real-ip|x-forwarded-.*)$/;

/** The address in the caller's browser. */
export function requestOrigin(request: FastifyRequest): string {
  const address = `${request.protocol}://${request.host}`;
  if (!URL.canParse(address)) throw badInput('bad_host', 'The Host header is not a host name.');
  return new URL(address).origin;
}

/** Where other sites should send this caller's browser back to. */
export function browserOrigin(config: Config, request: FastifyRequest): string {
  return config.PUBLIC_URL ?? requestOrigin(request);
}

/** A proxy may rewrite Host, so behind one the web app makes this check instead. */
export function publicUrlWarning({ PUBLIC_URL }: Config, request: FastifyRequest): string | null {
  const isProxied = Object.keys(request.headers).some((name) => PROXY_HEADER.test(name));
  return isProxied ? null : wrongAddress(PUBLIC_URL, requestOrigin(request));
}

/** How this machine reaches a server that listens on HOST. */
export function localOrigin(host: string, port: number): string {
  const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return new URL(`http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}`).origin;
}
