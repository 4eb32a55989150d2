import { plainTyping } from './plain-typing.ts';
import { QUESTIONS, type Question } from './questions.ts';

/** Logistic regression: what each feature adds to the score of each of `QUESTIONS`, in their order. */
export type Weights = ReadonlyMap<string, readonly number[]>;

// Below even odds, because a buyer who is missed costs more than a draft that is not needed.
const THRESHOLD = -0.5;
const PIECE_LENGTHS = [3, 4, 5];
const EVERY_TEXT = '*';
// The commonest question must not be outweighed by the rest of a long text.
const SURELY_PRICE =
  /\bhow much(?:\s*(?:$|[,?])| (?:and|is (?:it|this|that)|are (?:they|these))\b)|\bbei gani\s*(?:$|[,?])|\b(?:get|know|what'?s|what is) the (?:price|cost)\b/;

export function questionsBy(weights: Weights, text: string): Question[] {
  const features = featuresOf(text);
  const asked = QUESTIONS.filter((_, index) => scoreOf(weights, features, index) > THRESHOLD);
  // With delivery, the price that is asked may be its fee.
  const isPriceMissed = !asked.includes('price') && !asked.includes('delivery');
  return isPriceMissed && SURELY_PRICE.test(plainTyping(text)) ? ['price', ...asked] : asked;
}

export function scoreOf(weights: Weights, features: Map<string, number>, index: number): number {
  let score = 0;
  for (const [feature, value] of features) score += value * (weights.get(feature)?.[index] ?? 0);
  return score;
}

/** Words, pairs of words, and pieces of words, which survive hurried spelling and Kiswahili's prefixes. */
export function featuresOf(text: string): Map<string, number> {
  const words =
    plainTyping(text)
      .replace(/\d+/g, '0')
      .match(/[\p{L}\p{N}]+|\?|\p{Extended_Pictographic}/gu) ?? [];
  const pairs = [...words, '$'].map((word, at) => `${words[at - 1] ?? '^'} ${word}`);
  const found = new Set([...pairs, ...words.flatMap((word) => [`=${word}`, ...piecesOf(`<${word}>`)])]);
  // A long text's many features must not outweigh a short one's few.
  const value = found.size ** -0.25;
  return new Map([[EVERY_TEXT, 1], ...[...found].map((feature) => [feature, value] as const)]);
}

function piecesOf(word: string): string[] {
  const letters = Array.from(word);
  return PIECE_LENGTHS.flatMap((length) =>
    letters.slice(length - 1).map((_, at) => letters.slice(at, at + length).join('')),
  );
}
