import { capitalise } from '../../../../domain/text/words.ts';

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
  [/\bsizes?\b/gi, 'saizi'],
  [/\bnew stock\b/gi, 'mzigo mpya'],
];

/** The statement in Kiswahili if stock phrases, names and figures are all there is to it; otherwise as typed. */
export function inStockSwahili(statement: string): string {
  const rest = STOCK_PHRASES.reduce((text, [phrase]) => text.replace(phrase, ' '), statement);
  const isCovered =
    rest.split(/\s+/).every((word) => !/^\p{Ll}/u.test(word)) && !/^\p{Lu}\p{Ll}{2}/u.test(rest);
  return isCovered
    ? capitalise(STOCK_PHRASES.reduce((text, [phrase, swahili]) => text.replace(phrase, swahili), statement))
    : statement;
}
