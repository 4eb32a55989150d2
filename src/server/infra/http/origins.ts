import type { FastifyRequest } from 'fastify';
import type { Config } from '../config.ts';
import { badInput } from '../errors.ts';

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

export function publicUrlWarning({ PUBLIC_URL }: Config, request: FastifyRequest): string | null {
  const used = requestOrigin(request);
  if (PUBLIC_URL === undefined || new URL(PUBLIC_URL).host === new URL(used).host) return null;
  return `This site is open at ${used}, but its PUBLIC_URL setting is ${PUBLIC_URL}. Open it there, or correct PUBLIC_URL: connecting accounts does not work until they agree.`;
}

/** How this machine reaches a server that listens on HOST. */
export function localOrigin(host: string, port: number): string {
  const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return new URL(`http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}`).origin;
}
