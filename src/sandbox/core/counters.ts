import type { World } from './world.ts';

/** Beyond 2^53, so that a client which turns an id into a number loses it. */
const ID_BASE = 1_900_000_000_000_000_000n;

const counters = (world: World) => world.journal.table<number>('counters');

export function countOf(world: World, name: string): number {
  return counters(world).get(name) ?? 0;
}

export function count(world: World, name: string): number {
  const total = countOf(world, name) + 1;
  counters(world).put(name, total);
  return total;
}

/** Ids rise, and no two objects share one, even on different networks. */
export function nextId(world: World): string {
  return String(ID_BASE + BigInt(count(world, 'ids')));
}
