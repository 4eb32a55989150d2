import type { Line } from '../../line.ts';

/** What can be said to the customers of any business of one kind. */
export interface Trade {
  /** Words, in either language, that give the trade away. English ones also match their plural. */
  words: string;
  /** The trade's words are near synonyms, so every line fits any product that they name. */
  isOneThing?: true;
  emoji: string;
  offers: Line[];
  tips: Line[];
  questions: Line[];
  /** Moments that its customers know. */
  stories: Line[];
}
