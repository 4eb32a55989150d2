import { z } from 'zod';
import { accountNumbered, findAccount } from '../core/accounts.ts';
import type { Profile } from '../core/profile.ts';
import type { World } from '../core/world.ts';
import { NETWORKS, PROFILES, type Account, type Network } from '../networks/profiles.ts';
import { failure } from './guard.ts';

export function networkWhere(suits: (profile: Profile) => unknown = () => true) {
  const networks = NETWORKS.filter((network) => suits(PROFILES[network]));
  return z.string().toLowerCase().pipe(z.enum(networks));
}

export function pastTime(world: World) {
  return z.iso
    .datetime({ offset: true })
    .transform((text) => Date.parse(text))
    .refine((time) => time <= world.now(), 'Give a time that is not in the future')
    .optional();
}

/** The account with a username or id, or else the network's default. */
export function accountOf(
  world: World,
  { network, account }: { network: Network; account?: string },
): Account {
  const found = account === undefined ? accountNumbered(network, 1) : findAccount(world, network, account);
  if (!found) throw failure(404, 'not_found', `account: ${network} has no such username or id.`);
  return found;
}
