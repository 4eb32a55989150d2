import { PROFILES, type Account, type Person } from '../networks/profiles.ts';
import { sha256 } from './credentials.ts';
import type { World } from './world.ts';

export const LONGEST_NAME = 50;

const visitors = (world: World) => world.journal.table<{ person: Person; account: Account }>('visitors');

/** One name is one person. As at Meta, the person has a different id with each account. */
export function visitorNamed(account: Account, name: string): Person {
  const { idPrefix, idDigits, visitorHandle } = PROFILES[account.network];
  const digits = String(sha256(`${account.id}/${name.toLowerCase()}`).readBigUInt64BE()).padStart(20, '0');
  const id = `${idPrefix}9${digits.slice(1 - idDigits)}`;
  const words = name
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('_');
  const handle = words ?? `visitor_${id.slice(-6)}`;
  return { id, name, handle: visitorHandle?.(handle) ?? handle };
}

export function meetVisitor(world: World, account: Account, name: string): Person {
  const person = visitorNamed(account, name);
  const known = findVisitor(world, person.id);
  if (!known) visitors(world).put(person.id, { person, account });
  return known?.person ?? person;
}

export function findVisitor(world: World, id: string) {
  return visitors(world).get(id);
}
