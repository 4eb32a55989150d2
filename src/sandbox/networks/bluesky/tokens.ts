import { randomBytes } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { newToken } from '../../core/credentials.ts';
import { grantFor, isLive, removalsOf, type Grant } from '../../core/grants.ts';
import { bearerOf } from '../../core/request.ts';
import { unixSeconds } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { expiredToken, failure } from './errors.ts';

type Kind = 'access' | 'refresh' | 'service';
type Claims = { aud?: string; lxm?: string };

const CLIENT_ID = 'sandbox-bluesky';
const SCOPES = { access: 'com.atproto.appPass', refresh: 'com.atproto.refresh', service: undefined };

const tokens = (world: World) => world.journal.table<Grant & Claims & { kind: Kind }>('bluesky.tokens');
const passwords = (world: World) =>
  world.journal.table<{ password: string; removals: number }>('bluesky.passwords');

/** An account has one app password, which changes only after it has been revoked. */
export function issuePassword(world: World, account: Account): string {
  const password =
    livePassword(world, account) ??
    randomBytes(8)
      .toString('hex')
      .replace(/.{4}(?!$)/g, '$&-');
  passwords(world).put(account.id, { password, removals: removalsOf(world, account.id, CLIENT_ID) });
  return password;
}

export function livePassword(world: World, account: Account): string | undefined {
  const stored = passwords(world).get(account.id);
  return stored?.removals === removalsOf(world, account.id, CLIENT_ID) ? stored.password : undefined;
}

/** It has the shape of a JWT, since a client may read its expiry. */
export function issueToken(
  world: World,
  account: Account,
  kind: Kind,
  life: number,
  claims: Claims = {},
): string {
  const grant = grantFor(world, { clientId: CLIENT_ID, account, scopes: [] }, life);
  const times = { iat: unixSeconds(world.now()), exp: unixSeconds(grant.expiresAt) };
  const parts = [
    { typ: 'JWT', alg: 'HS256' },
    { scope: SCOPES[kind], sub: account.id, ...claims, ...times },
  ];
  const encoded = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'));
  const signature = newToken(`bluesky-${kind}`);
  const token = [...encoded, signature].join('.');
  tokens(world).put(token, { ...grant, ...claims, kind });
  return token;
}

export function authenticate(world: World, request: FastifyRequest, kind: Kind = 'access') {
  const token = bearerOf(request);
  if (!token) throw failure(401, 'AuthMissing', 'Authentication Required');
  const grant = tokens(world).get(token);
  if (!grant) throw failure(400, 'InvalidToken', 'Token could not be verified');
  if (grant.kind !== kind) throw failure(400, 'InvalidToken', 'Bad token scope');
  if (!isLive(world, grant)) throw expiredToken(kind === 'refresh' ? 'Token has been revoked' : undefined);
  return { ...grant, token };
}

/** Ends a token, at once or after a grace that never lengthens its life. */
export function endToken(world: World, token: string, grace = 0): void {
  const grant = tokens(world).get(token);
  if (grant)
    tokens(world).put(token, {
      ...grant,
      expiresAt: grace && Math.min(grant.expiresAt, world.now() + grace),
    });
}
