import { lettersOf } from '../text/letters.ts';
import type { Outlet } from './network.ts';
import { RULES } from './rules.ts';

/** Cuts a text to the network's limit between words, or between whole characters if it is one word. */
export function shorten(network: Outlet, text: string, maxLength = RULES[network].maxLength): string {
  const { measure } = RULES[network];
  if (measure(text) <= maxLength) return text;

  const longestFit = (pieces: string[]) => {
    let [fits, tooMany] = [0, pieces.length];
    const cut = (count: number) => `${pieces.slice(0, count).join('').trimEnd()}…`;
    while (tooMany - fits > 1) {
      const middle = Math.floor((fits + tooMany) / 2);
      if (measure(cut(middle)) <= maxLength) fits = middle;
      else tooMany = middle;
    }
    return fits > 0 ? cut(fits) : undefined;
  };
  return longestFit(text.split(/(?<=\s)/)) ?? longestFit(lettersOf(text)) ?? '';
}
