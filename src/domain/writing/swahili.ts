import { wordsOf } from '../text.ts';

const COMMON_WORDS = new Set(
  'na kwa ya wa za la cha ni kila bei leo wiki hii huu hadi kuanzia bure kuhusu yetu zetu wetu yako sasa katika kwenye karibu tu piga simu shilingi tunauza tuna pata jipatie ofa kutoka tarehe siku wote mpya jipya mapya moja sana niko tuko kesho'.split(
    ' ',
  ),
);

/** A verb with "we" or "I" in it is a whole Kiswahili sentence. */
const OWN_VERB = /^(?:(?:tume|tuna|tuta|nime|nina)[a-z]{2,}a|nauza|nataka|nahitaji)$/;

export function looksSwahili(text: string): boolean {
  const words = wordsOf(text).filter((word) => !/\d/.test(word));
  const common = words.filter((word) => COMMON_WORDS.has(word)).length;
  return OWN_VERB.test(words[0] ?? '') || (common >= 2 && common / words.length >= 0.12);
}

const STOCK_PHRASES: [RegExp, string][] = [
  [/\bfree delivery (?:in|within|around|to)\b/gi, 'usafirishaji bure ndani ya'],
  [/\bfree delivery\b/gi, 'usafirishaji bure'],
  [/\b(?:delivery countrywide|countrywide delivery|we deliver countrywide)\b/gi, 'tunasafirisha kote nchini'],
  [/\b(?:free entry|entry is free)\b/gi, 'kiingilio ni bure'],
  [/\bbuy (\d+),? get (\d+) free\b/gi, 'nunua $1 upate $2 bure'],
  [/(\d+%) (?:off|discount)\b/gi, 'punguzo la $1'],
  [/\bthis weekend\b/gi, 'wikendi hii'],
  [/\bthis week\b/gi, 'wiki hii'],
  [/\bthis month\b/gi, 'mwezi huu'],
  [/\btoday only\b/gi, 'leo tu'],
  [/\bwhile stocks? lasts?\b/gi, 'kabla bidhaa hazijaisha'],
  [/\b(?:per|a) (?:kg|kilo)\b/gi, 'kwa kilo'],
  [/\b(?:per|a) month\b/gi, 'kwa mwezi'],
  [/\bper person\b/gi, 'kwa kila mtu'],
  [/\b(?:until|till)\b/gi, 'hadi'],
  [/\bfrom\b/gi, 'kuanzia'],
  [/\bfor\b/gi, 'kwa'],
  [/\bcall\b/gi, 'piga simu'],
];

/** The clause in Kiswahili if stock phrases, names and figures are all there is to it; otherwise as typed. */
export function inStockSwahili(clause: string): string {
  const rest = STOCK_PHRASES.reduce((text, [phrase]) => text.replace(phrase, ' '), clause);
  const isCovered =
    rest.split(/\s+/).every((word) => !/^\p{Ll}/u.test(word)) && !/^\p{Lu}\p{Ll}{3}/u.test(rest);
  return isCovered
    ? STOCK_PHRASES.reduce((text, [phrase, swahili]) => text.replace(phrase, swahili), clause)
    : clause;
}
