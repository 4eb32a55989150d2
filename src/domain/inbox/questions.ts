/** What a buyer asks. */
export const QUESTIONS = ['price', 'stock', 'place', 'delivery', 'order', 'payment'] as const;
export type Question = (typeof QUESTIONS)[number];
