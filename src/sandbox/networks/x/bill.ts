import { DAY } from '../../core/time.ts';
import type { World } from '../../core/world.ts';

/** In thousandths of a US dollar. */
const PRICES = { postRead: 5, userRead: 10, post: 15, postWithLink: 200, summonedReply: 10 };

type Item = keyof typeof PRICES;

const charges = (world: World) => world.journal.table<Item>('x.charges');

/** An object is charged once in a UTC day, however often it is read. */
export function charge(world: World, clientId: string, item: Item, objects: { id: string }[]): void {
  for (const { id } of objects) {
    const key = `${clientId}/${Math.floor(world.now() / DAY)}/${item}/${id}`;
    if (!charges(world).get(key)) charges(world).put(key, item);
  }
}

export function billOf(world: World) {
  const items = charges(world).rows();
  const counts = Object.keys(PRICES).map(
    (name) => [name, items.filter((item) => item === name).length] as const,
  );
  return { usd: items.reduce((sum, item) => sum + PRICES[item], 0) / 1000, ...Object.fromEntries(counts) };
}
