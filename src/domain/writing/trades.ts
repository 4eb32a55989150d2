import { wordsOf } from '../text.ts';
import { FOOD_TRADES } from './phrases/food-trades.ts';
import { GOODS_TRADES } from './phrases/goods-trades.ts';
import { SERVICE_TRADES } from './phrases/service-trades.ts';
import type { Trade } from './phrases/trade.ts';

export const TRADES = [...FOOD_TRADES, ...GOODS_TRADES, ...SERVICE_TRADES];

const BY_WORD = new Map(
  TRADES.flatMap((trade) => trade.words.split(' ').map((word) => [word, trade] as const)),
);

export const tradeOfWord = (word: string): Trade | undefined =>
  BY_WORD.get(word) ?? BY_WORD.get(word.replace(/s$/, ''));

/** English names a thing by its last noun ("coffee table"), before any "with" or "for". */
export function tradeOf(productName: string, sells: string): Trade | undefined {
  const [head = ''] = productName.split(/\s(?:with|for|and|ya|za|wa|la|vya|cha|na)\s/i);
  const [first] = [...wordsOf(head).toReversed(), ...wordsOf(sells)].flatMap(
    (word) => tradeOfWord(word) ?? [],
  );
  return first;
}
