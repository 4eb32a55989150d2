import { ended, type Grant } from '../../core/grants.ts';
import type { World } from '../../core/world.ts';

type Code = Grant & { redirectUri: string; challenge: string; challengeMethod: 'S256' | 'plain' };

export const codes = (world: World) => world.journal.table<Code>('x.codes');
export const accessTokens = (world: World) => world.journal.table<Grant>('x.accessTokens');
export const refreshTokens = (world: World) =>
  world.journal.table<Grant & { accessToken: string }>('x.refreshTokens');

export function endAccessToken(world: World, token: string): void {
  const grant = accessTokens(world).get(token);
  if (grant) accessTokens(world).put(token, ended(grant));
}
