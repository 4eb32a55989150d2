import { capitalise, findHashtags, TAG_WORD } from './words.ts';

const WORD = new RegExp(TAG_WORD, 'gu');

const DEFAULT_HASHTAGS = [
  ['#socialmedia', /\bsocial ?media\b/i],
  ['#marketing', /\bmarketing\b/i],
  ['#AI', /\bAI\b/i],
  ['#postgeneration', /\bpost ?generation\b/i],
] as const;

/** The hashtags in a post; if it has none, the default ones whose words it mentions. */
export function hashtagsOf(text: string): string[] {
  const found = findHashtags(text);
  if (found.length > 0) return distinct(found);
  return DEFAULT_HASHTAGS.filter(([, mention]) => mention.test(text)).map(([hashtag]) => hashtag);
}

/** Reads "honey, raw honey #Nairobi" as #honey, #RawHoney and #Nairobi. */
export function parseKeywords(typed: string): string[] {
  const keywords = /[,;\n#]/.test(typed) ? typed.split(/[,;\n]|(?=#)/) : typed.split(/\s+/);
  return distinct(keywords.flatMap((keyword) => toHashtag(keyword) ?? []));
}

export function toHashtag(keyword: string): string | undefined {
  const words = keyword.replace(/['’]/g, '').match(WORD) ?? [];
  return findHashtags(`#${words.length > 1 ? words.map(capitalise).join('') : words.join('')}`)[0];
}

export function distinct(hashtags: string[]): string[] {
  const seen = new Set<string>();
  return hashtags.filter((hashtag) => !seen.has(hashtag.toLowerCase()) && seen.add(hashtag.toLowerCase()));
}

/** Those of the hashtags that the text does not have, in any letter case. */
export function hashtagsMissingFrom(text: string, hashtags: string[]): string[] {
  const present = distinct(findHashtags(text));
  return distinct([...present, ...hashtags]).slice(present.length);
}
