export const MAX_PRODUCTS = 500;
export const MAX_PRODUCT_PHOTOS = 10;

/** The longest that each text may be, in characters. */
export const PRODUCT_LENGTHS = { name: 80, price: 40, details: 300 };

/** The same for every way of typing one name: letter case and spaces do not count. */
export const nameKey = (name: string) => name.normalize('NFC').toLowerCase().replace(/\s+/g, '');

export const sameName = (a: string, b: string) => nameKey(a) === nameKey(b);
