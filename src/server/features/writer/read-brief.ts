import type { Brand, Language } from '../../../domain/brand.ts';
import type { PostType, Tone } from '../../../domain/brief.ts';
import { distinct, parseKeywords } from '../../../domain/hashtags.ts';
import { findHashtags } from '../../../domain/text.ts';
import { readFacts } from '../../../domain/writing/facts.ts';
import type { Commission } from '../../../domain/writing/idea.ts';
import { factsOfBrand } from '../../../domain/writing/products.ts';
import { looksSwahili } from '../../../domain/writing/swahili.ts';
import { badInput } from '../../infra/errors.ts';

export interface WritingRequest {
  instruction: string;
  cta: string;
  postType?: PostType;
  tone?: Tone;
  hashtags?: string | string[] | null;
  /** Default: the brand's. */
  language?: Language;
}

/** A request that names no topic falls back on what the brand sells. */
export function readBrief(request: WritingRequest, brand: Brand): Commission {
  const { instruction, cta, postType = 'promotional', tone = 'casual' } = request;
  // English is what a profile says until it is changed, so a request in Kiswahili outweighs it.
  const language =
    request.language ?? (brand.language === 'en' && looksSwahili(instruction) ? 'sw' : brand.language);
  const facts = readFacts(instruction) ?? factsOfBrand(brand);
  if (!facts)
    throw badInput('no_topic', 'Say what the posts should be about: a product, an offer or some news.');
  const typed = Array.isArray(request.hashtags) ? `${request.hashtags.join(',')},` : (request.hashtags ?? '');
  const hashtags = distinct([...parseKeywords(typed), ...findHashtags(instruction)]);
  return { brief: { instruction, cta, postType, tone, hashtags }, facts, brand: { ...brand, language } };
}
