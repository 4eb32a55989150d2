export const MAX_QUANTITY = 10_000;
export const MAX_SALE_AMOUNT = 1_000_000_000;
export const MAX_PASTED_LENGTH = 5000;
export const MAX_WEBSITE_LENGTH = 200;
export const SHOP_ADDRESS_LENGTHS = { min: 3, max: 40 };
/** How many days the totals beside the recent sales cover. */
export const RECENT_DAYS = 30;

/** Rounded to whole cents. */
export const amountFor = (quantity: number, unit: number) => Math.round(quantity * unit * 100) / 100;
