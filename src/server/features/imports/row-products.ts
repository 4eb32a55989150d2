import { MAX_POST_PRODUCTS, nameKey } from '../../../domain/brand/products.ts';
import { quoted } from '../../../domain/text/words.ts';
import type { Product } from '../products/tables.ts';

/** Reads a cell of product names or ids. An unknown one adds a note, and the row is imported without that product. */
export function productReader(products: Product[]) {
  const ids = new Map(products.flatMap(({ id, name }) => [[nameKey(name), id] as const, [id, id] as const]));
  return (cell: string): { productIds: string[]; notes: string[] } => {
    // A name may have a comma of its own.
    const listed = ids.has(nameKey(cell))
      ? [cell]
      : cell.split(/[,;|\n]/, MAX_POST_PRODUCTS).filter((one) => one.trim());
    return {
      productIds: listed.flatMap((one) => ids.get(nameKey(one)) ?? []),
      notes: listed
        .filter((one) => !ids.has(nameKey(one)))
        .map(
          (one) =>
            `${quoted(one.trim())} is not one of your products, so the post will not follow its price.`,
        ),
    };
  };
}
