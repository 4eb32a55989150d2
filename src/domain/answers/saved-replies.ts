import { escapeRegExp } from '../text/escape-regexp.ts';

/** What a saved reply can leave open, as in "{product} is {price}", so that it never gives an old price. */
const BLANKS = ['link', 'product', 'price'] as const;
export type Fillings = Record<(typeof BLANKS)[number], string | null>;

const BLANK = new RegExp(`\\{(${BLANKS.join('|')})\\}`, 'gi');

/** A blank that has no filling stays as it is. */
export function fillBlanks(saved: string, fillings: Fillings): string {
  return saved.replace(
    BLANK,
    (blank, name: string) => fillings[name.toLowerCase() as keyof Fillings] ?? blank,
  );
}

export const unfilledBlank = (text: string): string | undefined => text.match(BLANK)?.[0];

/** Turns an answer about one product into one that suits any. */
export function withBlanks(answer: string, fillings: Fillings): string {
  return BLANKS.reduce((text, name) => {
    const filling = escapeRegExp(fillings[name] ?? '');
    const whole = new RegExp(`(?<![\\p{L}\\p{N}{])${filling}(?![\\p{L}\\p{N}]|[,.]\\d)`, 'gu');
    return filling ? text.replace(whole, `{${name}}`) : text;
  }, answer);
}
