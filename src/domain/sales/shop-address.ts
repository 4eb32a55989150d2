import { SHOP_ADDRESS_LENGTHS } from './limits.ts';

export const SHOP_ADDRESS = /^[a-z\d]+(?:-[a-z\d]+)*$/;

/** "Mama Njeri's Honey" as "mama-njeris-honey". */
export function suggestAddress(name: string): string {
  const plain = name.normalize('NFD').replace(/[\p{M}'’]/gu, '');
  const words = plain.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return words.join('-').slice(0, SHOP_ADDRESS_LENGTHS.max).replace(/-$/, '');
}
