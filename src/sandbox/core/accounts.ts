import { NETWORKS, PROFILES, type Network, type Account } from '../networks/profiles.ts';
import { count, countOf } from './counters.ts';
import type { World } from './world.ts';

const NAMED = ['Cafe', 'Salon', 'Market'];

export function accountNumbered(network: Network, number: number): Account {
  const { idPrefix, idDigits, handle } = PROFILES[network];
  const word = NAMED[number - 1] ?? `Shop ${number}`;
  return {
    network,
    id: idPrefix + String(number).padStart(idDigits, '0'),
    handle: handle(word.toLowerCase().replace(' ', '')),
    name: `Sample ${word}`,
  };
}

export function numberOf({ id }: Account): number {
  return Number(id.slice(-9));
}

export function isNamed(account: Account): boolean {
  return numberOf(account) <= NAMED.length;
}

/** The accounts that a consent page offers. */
export function namedAccounts(network: Network): Account[] {
  return NAMED.slice(0, PROFILES[network].named).map((_word, index) => accountNumbered(network, index + 1));
}

export const NAMED_ACCOUNTS = NETWORKS.flatMap(namedAccounts);

export function makeAccount(world: World, network: Network): Account {
  return accountNumbered(network, NAMED.length + count(world, 'accounts'));
}

/** Takes an id or a handle. */
export function findAccount(world: World, network: Network, name: string): Account | undefined {
  const matches = (account: Account) =>
    account.network === network && (account.id === name || account.handle === name);
  const number = Number(/(\d{1,9})\D*$/.exec(name.slice(-30))?.[1]);
  const wasMade = number > NAMED.length && number <= NAMED.length + countOf(world, 'accounts');
  const accounts = wasMade ? [accountNumbered(network, number)] : NAMED_ACCOUNTS;
  return (
    accounts.find(matches) ?? accounts.flatMap((account) => administratorOf(account) ?? []).find(matches)
  );
}

export function administratorOf(account: Account): Account | undefined {
  const person = PROFILES[account.network].administrator?.(account);
  return person && { ...person, network: account.network };
}

export function findAnywhere(world: World, name: string): Account | undefined {
  return NETWORKS.map((network) => findAccount(world, network, name)).find(Boolean);
}

/** The account that automatic consent approves, given the name set through the controls. */
export function chooseAccount(world: World, network: Network, name = ''): Account {
  if (name === 'new') return makeAccount(world, network);
  return findAccount(world, network, name) ?? accountNumbered(network, 1);
}
