import type { Account } from '../networks/profiles.ts';
import { count, countOf } from './counters.ts';
import type { World } from './world.ts';

/** What a person allowed an app, as carried by a code or a token. */
export type Grant = {
  clientId: string;
  account: Account;
  scopes: string[];
  expiresAt: number;
  /** How many times the app had been removed when this was granted. Removing it again revokes the grant. */
  removals?: number;
};

export function grantFor(
  world: World,
  from: Pick<Grant, 'clientId' | 'account' | 'scopes'>,
  life: number,
): Grant {
  const { clientId, account, scopes } = from;
  const removals = removalsOf(world, account.id, clientId);
  return { clientId, account, scopes, removals, expiresAt: world.now() + life };
}

export function isLive<Kind extends Grant>(world: World, grant: Kind | undefined): grant is Kind {
  return grant !== undefined && grant.expiresAt > world.now() && !isRemoved(world, grant);
}

function isRemoved(world: World, { account, clientId, removals = 0 }: Grant): boolean {
  return removals !== removalsOf(world, account.id, clientId);
}

/** The vendors answer alike for spent, revoked and expired, so one flag covers all three. */
export function ended<Kind extends Grant>(grant: Kind): Kind {
  return { ...grant, expiresAt: 0 };
}

export function removalsOf(world: World, ownerId: string, clientId: string): number {
  return countOf(world, `removals/${ownerId}/${clientId}`) + countOf(world, `removals/${ownerId}/*`);
}

/** Ends every token that the owner has given to one app, or to any. */
export function removeApp(world: World, ownerId: string, clientId = '*'): void {
  count(world, `removals/${ownerId}/${clientId}`);
}
