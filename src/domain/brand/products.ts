export const MAX_PRODUCTS = 500;
export const MAX_POST_PRODUCTS = 50;
export const MAX_PRODUCT_PHOTOS = 10;

/** The longest that each text may be, in characters. */
export const PRODUCT_LENGTHS = { name: 80, price: 40, details: 300 };

/** One key for every way of typing a name: letter case and spaces do not count. */
export const nameKey = (name: string) => name.normalize('NFC').toLowerCase().replace(/\s+/g, '');

export const sameName = (a: string, b: string) => nameKey(a) === nameKey(b);

/** A bare amount means KES, also after "from". Any other price stays as it was typed. */
export function shownPrice(price: string): string {
  if (!/^(?:from )?(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d+)?$/i.test(price)) return price;
  return price.replace(/\d+/, (whole) => `KES ${BigInt(whole).toLocaleString('en')}`);
}
