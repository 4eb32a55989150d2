import type { Brand, Language } from '../../../domain/brand/brand.ts';
import type { Brief, PostType, Tone } from '../../../domain/planning/brief.ts';
import { distinct, parseKeywords } from '../../../domain/text/hashtags.ts';
import { findHashtags } from '../../../domain/text/words.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { looksSwahili } from '../../../domain/writing/swahili.ts';
import { badInput } from '../../infra/errors.ts';

interface Typed {
  instruction: string;
  cta?: string;
  postType?: PostType;
  tone?: Tone;
  hashtags?: string | string[] | null;
  /** Default: the brand's. */
  language?: Language;
  orderLink?: boolean | undefined;
}

export const noTopic = () =>
  badInput('no_topic', 'Say what the posts should be about: a product, an offer or some news.');

/** What was typed, with the defaults filled in. */
export function briefOf(typed: Typed, brand: Brand, now: Date, timeZone: string): Brief {
  const { instruction, cta = '', postType = 'promotional', tone = 'casual', orderLink } = typed;
  // English is only the profile's default, so a request typed in Kiswahili overrides it.
  const language =
    typed.language ?? (brand.language === 'en' && looksSwahili(instruction) ? 'sw' : brand.language);
  const keywords = Array.isArray(typed.hashtags) ? `${typed.hashtags.join(',')},` : (typed.hashtags ?? '');
  const hashtags = distinct([...parseKeywords(keywords), ...findHashtags(instruction)]);
  return { instruction, cta, postType, tone, hashtags, language, orderLink, day: dateIn(now, timeZone) };
}

/** The language that a text is in, so that rewording it does not translate it into the brand's. */
export const languageOf = (text: string, brand: Brand): Language =>
  looksSwahili(text) ? (brand.language === 'mix' ? 'mix' : 'sw') : 'en';
