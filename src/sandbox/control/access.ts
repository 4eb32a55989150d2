import type { FastifyRequest } from 'fastify';
import { sameSecret } from '../core/credentials.ts';
import { asParams } from '../core/request.ts';
import type { World } from '../core/world.ts';

const LOOPBACK_ADDRESS = /^(::1|(::ffff:)?127(\.\d{1,3}){3})$/;
export const LOOPBACK_HOST = /^(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?$/i;
const PROXY_HEADER = /^(forwarded|via|x-forwarded-.+|x-real-ip|(x|true)-client-ip|cf-connecting-ip)$/;

export const ACCESS_RULE =
  'This answers only on the computer that runs the sandbox, or with the key printed at start. ' +
  'Add ?key= and the key to the address, or send it in the x-sandbox-key header.';

/** The inbox holds password reset links, so whoever can read it can take over any login. */
export function mayControl(world: World, request: FastifyRequest): boolean {
  return isDirectLoopback(request) || hasKey(world, request);
}

/** Reads the socket and the raw headers, which no trusted-proxy setting rewrites. */
function isDirectLoopback({ raw }: FastifyRequest): boolean {
  return (
    LOOPBACK_ADDRESS.test(raw.socket.remoteAddress ?? '') &&
    LOOPBACK_HOST.test(raw.headers.host ?? '') &&
    !Object.keys(raw.headers).some((name) => PROXY_HEADER.test(name))
  );
}

function hasKey(world: World, request: FastifyRequest): boolean {
  return [request.headers['x-sandbox-key'], asParams(request.query).key].some(
    (key) => typeof key === 'string' && key !== '' && sameSecret(key, world.controlKey),
  );
}
