import type { Account, World } from '../core/world.ts';

/** What a person allowed an app, as carried by a code or a token. */
export type Grant = { clientId: string; account: Account; scopes: string[]; expiresAt: number };

type Code = Grant & { redirectUri: string; challenge: string; challengeMethod: 'S256' | 'plain' };

export const codes = (world: World) => world.journal.table<Code>('x.codes');
export const accessTokens = (world: World) => world.journal.table<Grant>('x.accessTokens');
export const refreshTokens = (world: World) =>
  world.journal.table<Grant & { accessToken: string }>('x.refreshTokens');

export function isLive<Kind extends Grant>(world: World, grant: Kind | undefined): grant is Kind {
  return grant !== undefined && grant.expiresAt > world.now();
}

/** X answers alike for spent, revoked and expired, so one mark serves all three. */
export function ended<Kind extends Grant>(grant: Kind): Kind {
  return { ...grant, expiresAt: 0 };
}

export function endAccessToken(world: World, token: string): void {
  const grant = accessTokens(world).get(token);
  if (grant) accessTokens(world).put(token, ended(grant));
}
