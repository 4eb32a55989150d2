import { capitalise } from '../../../domain/text/words.ts';
import { MONTH_WORDS, WEEKDAY_WORDS } from '../../../domain/time/date-words.ts';
import { LINK, MONTH, pattern, PHONE, SHORT_WEEKDAY } from '../../../domain/writing/patterns.ts';
import { PLACES, PREMISES, TITLES } from './names.ts';
import { LONG_NAMES, respell } from './spelling.ts';

/** What must keep every character: links, handles, hashtags and paths. */
const VERBATIM = pattern(String.raw`(${LINK}|[@#][a-z][\w.]*|[^\s\\]{0,40}\\\S*)`, 'gi');
/** Hours such as "8-2", where the words around them show that they are hours of the day. */
const BARE_HOURS = pattern(
  String.raw`(?<=\b(?:open|hours|daily|today|tomorrow|tmrw?|[a-z]{3,6}days?(?: too)?|${SHORT_WEEKDAY}|\d+(?:st|nd|rd|th)(?: [a-z]{3,9})?|remains?),? (?:fro?m )?)([6-9]|1[0-2])(?: ?- ?| to )(1[02]|[1-9])(?=$|[,.!] |[.\n]| (?!${MONTH}\b|[ap]m\b|y(?:ea)?rs?\b|(?:day|week|month|hour|min|people|kg)s?\b|(?:at )?night|in the ev))`,
  'gi',
);

export const withHours = (text: string): string =>
  text.replace(BARE_HOURS, (typed, from: string, to: string) =>
    to === '12' || Number(to) <= Number(from) ? `${from}${from === '12' ? 'pm' : 'am'}-${to}pm` : typed,
  );
/** What belongs to the name beside it, as in "Moi Avenue", "Dr Noor" and "gate B". */
const OF_A_NAME = pattern(
  [
    String.raw`(?<=\b(?!(?:The|Our|My|This|That|Your|New|Main|No|At|In|On|To|We|Free|\w+day|\w+(?:uary|ember)) )\p{Lu}[\p{Ll}']+ )(?:road|street|avenue|highway|plaza|mall|towers|arcade)\b`,
    String.raw`(?<=[a-z,] \p{Lu}[\p{Ll}']+(?<!day|uary|ember) )(?:(?:social|sports|community|shopping|medical|high) )?(?:${PREMISES.join('|')})\b`,
    String.raw`\b(?:${TITLES.join('|')}|mama|baba|mzee|st|lake|mt)(?=\.? \p{Lu}\p{Ll})`,
    String.raw`(?<=\b(?:[Gg]ate|[Bb]lock|[Tt]ype|[Cc]lass|[Ww]ing|[Gg]rade|[Rr]ow) )[b-h]\b`,
  ].join('|'),
  'gu',
);
const SHORT_MONTH = /\b(?:jan|feb|mar|march|apr|may|jun|jul|aug|sept?|oct|nov|dec)\b/gi;
const SHORT_DAY = pattern(String.raw`\b${SHORT_WEEKDAY}\b`, 'gi');
const inFull = (lists: string[][], short: string) =>
  capitalise(lists.find(([name]) => name?.startsWith(short.toLowerCase()))?.[0] ?? short);

const REWRITES: [RegExp, string][] = [
  [/(?<=\S )n(?= \S)/g, 'and'],
  [/(?<![\w'’-]|man )u(?![\w'’-]|\.\w| (?:shaped?|turn|neck))/g, 'you'],
  [/(?<=\b(?:we|you|they|[a-z]{3,}s) )r(?= )/gi, 'are'],
  [/(?<![\w'’.(-])i(?= [a-z])/g, 'I'],
  [
    /\b([Ii])ts(?= (?:back|now|an?|the|free|on|our|time|here|been|not|only|just|official|finally|all|over|working|ok|okay|fixed|open|closed|going|coming)\b)/g,
    "$1t's",
  ],
  [/\b(\d+)(yrs?|wks?|mnths?|months?|days?|weeks?|years?|hrs|mins|pcs)\b/gi, '$1 $2'],
  [/\b(\d) ?(?:br|bdrm|bdr)\b/gi, '$1 bedroom'],
  [/\b(\d+)kgs\b/gi, '$1kg'],
  [/\b(\d+) ?ssd\b/gi, '$1 SSD'],
  [/\b(\d+)gb\b/g, '$1GB'],
  [/\b(\d+) ?min(?= (?:walk|drive|from|frm|to)\b)/gi, '$1 minutes'],
  [/\b(\d+)w\b/g, '$1W'],
  [/\bled(?= (?:bulbs?|lights?|tvs?|screens?|strips?|lamps?)\b)/g, 'LED'],
  [/\bman u\b/gi, 'Man U'],
  [/\bper hr\b/gi, 'per hour'],
  [/\b(\d+)l\b/g, '$1L'],
  [/\bkra pin\b/gi, 'KRA PIN'],
  [/\bsz(?=\d)/gi, 'size '],
  [/(?<=\b(?:years?|yrs?|with|no|have|hv) )exp\b/gi, 'experience'],
  [/\b([Mm])in(?= (?:order|of|\d))/g, '$1inimum'],
  [
    /\b(adm|admission|acc|account|phone|id|reg|till|his|her|my|our) no\b(?:\.?(?=:? ?\d)|(?=[,.:]|$| (?:is|as|and|n|to|on|when)\b))/gim,
    '$1 number',
  ],
  [/\bex[ -](uk|japan|usa|dubai)\b/gi, 'ex-$1'],
  [/(?<=\d{3}|\dk|\d\/[=-]) ?(?:pm|p\.m\.?|p\/m)(?!\w)/gi, ' per month'],
  [/(?<=\d{3}|\dk) ?pp\b/gi, ' per person'],
  [/\bhappy new year\b/gi, 'Happy New Year'],
  [/\bnew year\b(?=['’]?s)/gi, 'New Year'],
  [/ +([,.!?])(?=\s|$)/g, '$1'],
  [/(?<=[a-z]),(?=[a-z])/gi, ', '],
  [/([!?])\1+/g, '$1'],
];

/** "0712 345 678", however it was spaced. */
const spacePhone = (typed: string) =>
  typed
    .replace(/[ -]/g, '')
    .replace(/^(\+?254|0)(\d{3})(\d{3})(\d{3})$/, (_, lead: string, ...parts: string[]) => {
      return `${lead === '0' ? '0' : '+254 '}${parts.slice(0, 3).join(' ')}`;
    });

function tidyPlainWords(text: string): string {
  const around = (all: string, at: number, word: string) =>
    [all.slice(Math.max(0, at - 12), at), all.slice(at + word.length, at + word.length + 12)] as const;
  return REWRITES.reduce((tidied, [typed, right]) => tidied.replace(typed, right), withHours(text))
    .replace(pattern(PHONE, 'g'), spacePhone)
    .replace(/(?<![\p{L}\p{N}'’])[\p{L}\p{N}]+(?:['-]\p{L}+)*/gu, respell)
    .replace(LONG_NAMES, respell)
    .replace(/(?<=\bsizes? )[smlx]{1,3}\b(?: ?(?:to|-|,)? ?\b[smlx]{1,3}\b)*/gi, (sizes) =>
      sizes.replace(/[smlx]/g, capitalise),
    )
    .replace(/\b[a-hj-wyz]\d{1,3}\b/g, (model) => model.toUpperCase())
    .replace(SHORT_MONTH, (word, at: number, all: string) => {
      const [before, after] = around(all, at, word);
      const isMonth =
        !/^ma/i.test(word) ||
        /(?:\d|\dst|\dnd|\drd|\dth|\bin|\bsince|\bof|\band|\bfor|\buntil|\btill) $/.test(before) ||
        /^ \d/.test(after);
      return isMonth ? inFull(MONTH_WORDS, word) : word;
    })
    .replace(SHORT_DAY, (word, at: number, all: string) => {
      const [before, after] = around(all, at, word);
      const isDay =
        !/^(?:sat|sun|wed)$/i.test(word) ||
        /(?:\b(?:on|this|next|every|till?|until|by|(?:day|mon|tue|thur?|fri) to|and|closed|back|ends|open) |[-–] ?)$/i.test(
          before,
        ) ||
        /^(?: \d| ?[-–] ?[a-z]{3}\b| (?:to|and|only|night|morning)\b)/i.test(after);
      return isDay ? inFull(WEEKDAY_WORDS, word) : word;
    });
}

/** Spells out shorthand, restores capitals and spaces phone numbers. The meaning and the lines stay. */
export function tidyWords(text: string): string {
  return text
    .split(VERBATIM)
    .map((part, at) =>
      at % 2 === 1
        ? part
        : tidyPlainWords(part).replace(OF_A_NAME, (words) => words.replace(/\S+/g, capitalise)),
    )
    .join('');
}

/** With a capital, unless the first word has its own, as "iPhone" does, or is a link. */
export const openWithCapital = (text: string): string =>
  /^\p{Ll}\p{Lu}|^\S*(?:[.@]\w|:\/)/u.test(text) ? text : capitalise(text);

export const tidyName = (name: string): string =>
  openWithCapital(tidyWords(name.trim().replace(/\s+/g, ' ')).replace(/[ ,;:.–-]+$/, ''));

const PLACE_NAMES = new Map(PLACES.map((name) => [name.toLowerCase(), name]));

/** The towns and estates that a text names. A road is not in the town that it is named for. */
export function placesIn(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}']+/gu) ?? [];
  const found: string[] = [];
  for (let at = 0; at < words.length; at += 1) {
    const long = PLACE_NAMES.get(`${words[at]} ${words[at + 1]}`);
    const name = long ?? PLACE_NAMES.get(words[at] ?? '');
    if (long) at += 1;
    if (name && !/^(?:road|avenue|street)$/.test(words[at + 1] ?? '')) found.push(name);
  }
  return found;
}
