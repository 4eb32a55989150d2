import { newToken } from '../../core/credentials.ts';
import type { World } from '../../core/world.ts';

/** What a sample person allowed an app in one pass through the dialog. */
export type Grant = {
  clientId: string;
  personId: string;
  scopes: string[];
  pageIds: string[];
  /** How many times the app had been removed when this was granted. Removing it again revokes the grant. */
  removals: number;
};

export type Token = Grant & {
  kind: 'user' | 'page';
  longLived: boolean;
  issuedAt: number;
  expiresAt: number | null;
};

type Code = { grant: Grant; redirectUri: string; expiresAt: number; used?: boolean };

export const codes = (world: World) => world.journal.table<Code>('meta.codes');
export const tokens = (world: World) => world.journal.table<Token>('meta.tokens');

export function issueToken(world: World, token: Omit<Token, 'issuedAt'>): string {
  const text = newToken(`meta-${token.kind}`);
  tokens(world).put(text, { ...token, issuedAt: world.now() });
  return text;
}

/** A Page token never expires, unless the user token that it came from is short-lived. */
export function issuePageToken(world: World, from: Token, pageId: string): string {
  const expiresAt = from.longLived ? null : from.expiresAt;
  return issueToken(world, { ...from, kind: 'page', pageIds: [pageId], expiresAt });
}
