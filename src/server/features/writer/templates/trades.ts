import { wordsOf } from '../../../../domain/text.ts';
import { CARE_TRADES } from './phrases/care-trades.ts';
import { FOOD_TRADES } from './phrases/food-trades.ts';
import { GOODS_TRADES } from './phrases/goods-trades.ts';
import { HOME_TRADES } from './phrases/home-trades.ts';
import { SERVICE_TRADES } from './phrases/service-trades.ts';
import type { Trade } from './phrases/trade.ts';

export const TRADES = [...FOOD_TRADES, ...GOODS_TRADES, ...HOME_TRADES, ...SERVICE_TRADES, ...CARE_TRADES];

const BY_WORD = new Map(
  TRADES.flatMap((trade) => trade.words.split(' ').map((word) => [word, trade] as const)),
);

export const tradeOfWord = (word: string): Trade | undefined =>
  BY_WORD.get(word) ?? BY_WORD.get(word.replace(/s$/, ''));

/** English names a thing by its last nouns ("coffee table"), before any "with" or "for". */
export function tradeOf(productName: string, sells: string): Trade | undefined {
  const tradesIn = (words: string[]) => words.flatMap((word) => tradeOfWord(word) ?? []);
  const decisive = tradesIn(wordsOf(productName.replace(/hot dogs?/i, ''))).find((trade) =>
    CARE_TRADES.includes(trade),
  );
  const [head = ''] = productName.split(/\s(?:with|for|and|from|ya|za|wa|la|vya|cha|na|kutoka)\s/i);
  const nouns = wordsOf(head).filter((word) => !/\d/.test(word));
  return decisive ?? tradesIn([...nouns.slice(-2).toReversed(), ...wordsOf(sells)])[0];
}
