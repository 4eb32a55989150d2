import { wordsOf } from '../../../../domain/text/words.ts';
import type { Line } from '../line.ts';
import { CARE_TRADES } from './phrases/care-trades.ts';
import { FOOD_TRADES } from './phrases/food-trades.ts';
import { GOODS_TRADES } from './phrases/goods-trades.ts';
import { HOME_TRADES } from './phrases/home-trades.ts';
import { SERVICE_TRADES } from './phrases/service-trades.ts';
import type { Trade } from './phrases/trade.ts';

const TRADES = [...FOOD_TRADES, ...GOODS_TRADES, ...HOME_TRADES, ...SERVICE_TRADES, ...CARE_TRADES];
const BY_WORD = new Map(
  TRADES.flatMap((trade) => trade.words.split(' ').map((word) => [word, trade] as const)),
);

const singular = (word: string) => (BY_WORD.has(word) ? word : word.replace(/s$/, ''));
const tradeOfWord = (word = '') => BY_WORD.get(singular(word));

/** English names a thing by its last noun ("coffee table"), and Kiswahili by its first ("viatu vya shule"). */
export function tradeOf(name: string): Trade | undefined {
  const decisive = wordsOf(name.replace(/hot dogs?/i, ''))
    .map(tradeOfWord)
    .find((trade) => trade && CARE_TRADES.includes(trade));
  const [head = ''] = name.split(/,|\s(?:with|for|from|in|at|ya|za|wa|la|vya|cha|kutoka)\s/i);
  const nouns = wordsOf(head).filter((word) => !/\d|^(?:refills?|vacant|(?:ma|m|vi)pya|wabichi)$/.test(word));
  return decisive ?? tradeOfWord(nouns.at(-1));
}

/** The trade's lines that fit this product: a tip that names bread is none for a cake. */
export function linesOfTrade(name: string): Trade | undefined {
  const trade = tradeOf(name);
  if (!trade) return undefined;
  const own = new Set(wordsOf(name).map(singular));
  const fits = (line: Line) => {
    const named = wordsOf(line).filter((word) => tradeOfWord(word) === trade);
    return trade.isOneThing || named.length === 0 || named.some((word) => own.has(singular(word)));
  };
  const { offers, tips, questions, stories } = trade;
  return {
    ...trade,
    offers: offers.filter(fits),
    tips: tips.filter(fits),
    questions: questions.filter(fits),
    stories: stories.filter(fits),
  };
}
