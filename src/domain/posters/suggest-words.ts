import { withoutHashtags } from '../text/words.ts';
import { cutAtWord, MAX_POSTER_WORDS, type PosterWords } from './design.ts';

const PRICE = /\b(?:KES|Kshs?)\.?\s?\d+(?:[,.]\d+)*/i;
const SENTENCE_BREAK = /\n+|(?<=[.!?])(?<!\bKshs?\.)\s+/i;

/** A post's first two sentences and its first price. */
export function suggestWords(text: string): Pick<PosterWords, 'headline' | 'detail' | 'badge'> {
  const [headline = '', detail = ''] = withoutHashtags(text)
    .split(SENTENCE_BREAK)
    .map((sentence) => sentence.trim().replace(/\.$/, ''))
    .filter(Boolean);
  return {
    headline: cutAtWord(headline, MAX_POSTER_WORDS.headline),
    detail: cutAtWord(detail, MAX_POSTER_WORDS.detail),
    badge: cutAtWord(PRICE.exec(text)?.[0] ?? '', MAX_POSTER_WORDS.badge),
  };
}
