import { spellPrices } from '../../../../domain/facts/prices.ts';
import { capitalise } from '../../../../domain/text/words.ts';
import { pattern, PHONE } from '../../../../domain/writing/patterns.ts';
import { looksSwahili } from '../../../../domain/writing/swahili.ts';
import { PLACES, PREMISES } from '../names.ts';
import { openWithCapital, tidyWords } from '../tidy.ts';
import { COMMAND, LEAVES_OPEN, NOT_A_NAME, oneOf, ROLE } from './vocabulary.ts';

const PLACE = `(?:${PLACES.toSorted((a, b) => b.length - a.length).join('|')})`;
const PLACE_RUN = pattern(String.raw`\b${PLACE}(?: (?!CBD)${PLACE})+\b(?! (?:Road|Avenue|Street))`, 'g');
const A_PLACE = pattern(String.raw`${PLACE}\b`, 'g');
/** A place that ends a statement, or opens the address that does. */
const LAST_PLACE = pattern(
  String.raw`(\S+) (${PLACE}(?: town| CBD| \d\d?)?(?:\.?$|(?= (?:near|opposite) | (?:\w+ ){0,2}(?:Mall|Plaza|Towers|Road|industries|[Ss]tage|[Mm]arket)\b)))`,
  '',
);
const NEEDS_IN = pattern(
  String.raw`\b([Dd]elivery|[Vv]acant|available|come to you|for sale|for rent|to let|[Ll]ocated|[Bb]ased|needed|wanted|job|site visit|[Pp]lots?|[Bb]edsitters?|bedroom) (?=${PLACE}\b)`,
  'g',
);
const AFTER_A_VENUE = pattern(
  String.raw`(?<=\d[ap]m|floor|[a-z]day|January|February|Road|Street|Avenue|Plaza|Mall|Towers|${PREMISES.map(capitalise).join('|')}) (?=${PLACE}\b|[A-Z][a-z]+ (?:Plaza|Mall|Towers|Stage|House)\b)`,
  'g',
);
/** In "kwa kamaa Kenol" a person's shop is named, and then its town. */
const AT_SOMEONES = pattern(
  String.raw`(?<=\b(?:[Kk]wa (?:fundi |Mama |Baba )?|at ))(?!home|your|site|work|school|church|night|town|least|only|just|basi|gari|bei|watu|wa\w+i )([A-Za-z]{4,}) (?=${PLACE}\b)`,
  'g',
);
const TAKES_A_PLACE =
  /^(?:\p{Lu}|(?:leaves?|visit|serve|serving|covers?|deliver|reach|outside|greater|upper|lower|near|hapa|pale|huko|mjini|karibu)$)|,$/u;

const JOINS_A_PRICE = oneOf(
  'up down above below \\w+ed attracts charges worth win only extra spend save upto',
);

/** Small words that hurried typing leaves out, put back only where nothing else can be meant. */
const MENDS: [RegExp, string][] = [
  [
    /^(?=(?:closed|moving|relocating|hiring|looking for)\b(?! \w+ sale| (?:house|services?))[^?]*$)/i,
    'We are ',
  ],
  [/^back (?=(?:on |at )?(?:\w+day|tomorrow|\d))/i, 'We are back '],
  [/^(?=need (?:\d|an? )[^?]*$)/i, 'We '],
  [/^(?=(?:started|moved|opened|launched) (?:this|our|to|\w+ing)\b|just want(?:ed)? to )/i, 'We '],
  [/^(?:m-pesa )?till(?: number)?:? (?=\d{5})/i, 'M-Pesa till: '],
  [
    /^(wanted|reward(?! offered)|speaker|guest preacher|theme|venue|location|salary|entry|deadline|dress code|guest speaker|tickets|deposit|minimum order|kiingilio|mshahara) (?!is\b|are\b|ni\b|for\b|of\b|to\b|at\b|will\b|and\b|fee\b|on\b|in\b)/i,
    '$1: ',
  ],
  [/^size (?=\d+ ?(?:-|to) ?\d+)/i, 'Sizes '],
  [pattern(String.raw`^(book|order|register|apply) (?=${PHONE})`), '$1 on '],
  [
    /(?<=\b\w+day|\d(?:st|nd|rd|th)|uary|March|April|May|June|July|August|ember|October|omorrow|onight) (?=\d{1,2}(?:[:.]\d\d)?(?: ?[ap]m\b| ?- ?\d))/g,
    ', ',
  ],
  [pattern(String.raw`\b(looking for|hiring|need) (?=(?![aeiou])${ROLE}\b(?! and (?!an? )))`), '$1 a '],
  [/^(hi|hello) (?:I )?am (\p{Ll}|\p{Lu})/iu, '$1, I am $2'],
  [/^(?=re-?open )/, 'We '],
  [/^((?:did you know|has anyone) [^?.!]*)\.?$/i, '$1?'],
  [/^note (?:that )?(?=our |we |the )/i, 'Please note that '],
  [
    /^((?:(?:hi|hello),? )?(?:I'm|I am|we are) (?!(?:\w+ing|\w+ed|now|not|also|still|just|at|in|on|such|open|back)\b)(?:(?!(?:and|for|with|to|of|at|in|on|as) )[a-z]+ ){0,2}(?!(?:and|for|with|to|of|at|in|on|as) )[a-z]+) (?=an? )/i,
    '$1, ',
  ],
  [/^([a-z]+s) (?=(?:please|kindly) )/i, '$1, '],
  [/(?<=\b[Ww]e (?:deliver|ship)) (?=\p{Lu}\p{Ll})(?!Mon|Tue|Wed|Thu|Fri|Sat|Sun)/gu, ' to '],
  [/(?<=\b(?:floor|plaza|mall|towers|house|building|market)) (?=(?:shop|stall) (?:no\.? )?[a-z]?\d)/i, ', '],
  [
    /(?<=\b[Ww]e (?:leave|meet|open|close|start)(?: [A-Z]\w+(?: town)?)?) (?=\d{1,2}(?:[:.]\d\d)?[ap]m\b(?! ?(?:-|to)))/,
    ' at ',
  ],
  [/^(notice to (?:all |our )*[a-z]+s) /i, '$1: '],
  [
    /^(.{3,40} (?:needed|wanted)) (?!(?:in|at|for|to|by|with|urgently|immediately|now|asap|who|from|on|near|around)\b)(?=[a-z\d])(?<!\b(?:we|I|you|is|are|no \w+|not|they|who|always) \w+ )/,
    '$1: ',
  ],
  [/^commission (?=\d+%)/i, 'Commission: '],
  [/^(?=deliver (?:free|to|within|in)\b)/i, 'We '],
  [/^(dm|inbox)$/i, '$1 us'],
  [/^((?:we|I) (?:install|fix|repair|clean|wash|print|sell|make) [a-z ]{0,40}[a-hj-z]s) (?=KES )/i, '$1 at '],
  [/(?<=paybill:? \d{5,7}) (?=account)/i, ', '],
  [/^(hi|hello) (?=we are|I'm|I am|my name)/i, '$1, '],
  [/^am (?=\w+ing )/i, 'I am '],
  [
    /^(wateja (?:wetu|wapendwa)|(?:hi|hey|hello|sorry) (?:guys|all|everyone|fam)|dear \w+s|wasee|poleni wateja(?: wetu)?) (?!wetu\b|wa |for |who )/i,
    '$1, ',
  ],
  [
    pattern(
      String.raw`(?<=[a-z])(?<!\b(?:on|to|at|via|or|and|is|ni|kwa|au|ama|na|call|text|sms|whatsapp|piga|simu|number|namba|contact|\w+pigie|\w+cheki|till|from|through|using|use)) (?=${PHONE})`,
    ),
    ': ',
  ],
  [
    /(?<=\w) (?=(?:opposite|next to|behind) )(?<!\b(?:are|is|just|located|directly|us|right|not|longer|shop|stall) )/g,
    ', ',
  ],
];

/** A brief typed all in capitals is read as if it had none. */
export function withoutShouting(text: string): string {
  const [upper, lower] = [/\p{Lu}/gu, /\p{Ll}/gu].map((letters) => text.match(letters)?.length ?? 0);
  return (upper ?? 0) > 15 && (upper ?? 0) > 4 * (lower ?? 0)
    ? text.replace(/\S+/g, (word) => (/[/@#]\w/.test(word) ? word : word.toLowerCase()))
    : text;
}

/** Sets off the places that were typed with nothing before or between them. */
export function withPlacesApart(text: string): string {
  return text
    .replace(NEEDS_IN, '$1 in ')
    .replace(/(?<=[a-z]) (?=(?:\d+(?:st|nd|rd|th)|ground) floor\b)(?<!\b(?:the|on|at|to|our|a) )/g, ', ')
    .replace(AFTER_A_VENUE, ', ')
    .replace(AT_SOMEONES, (all, name: string) =>
      looksSwahili(text) && !/^\p{Lu}/u.test(name) ? all : `${capitalise(name)}, `,
    )
    .replace(PLACE_RUN, (run) => run.match(A_PLACE)?.join(', ') ?? run)
    .replace(LAST_PLACE, (all, before: string, place: string) =>
      (LEAVES_OPEN.test(before) && !/^(?:only|you)$/.test(before) && !text.includes(' is free ')) ||
      TAKES_A_PLACE.test(before) ||
      NOT_A_NAME.test(before) ||
      looksSwahili(text)
        ? all
        : `${before}, ${place}`,
    );
}

/** Sets off a price from the name before it, when no verb or preposition joins them. */
function withPricesApart(text: string): string {
  return text.replace(/(?<=[\p{L}\d]) (?=KES \d)/gu, (gap, at: number) => {
    const head = text.slice(0, at).slice(-120);
    if (/\([^)]*$/.test(head)) return gap;
    const last = head.slice(head.lastIndexOf(' ') + 1);
    if (head.endsWith(' and above')) return ', ';
    if ([LEAVES_OPEN, JOINS_A_PRICE, COMMAND, NOT_A_NAME].some((joins) => joins.test(last))) return gap;
    // A verb just before may take the sum as its object: "we pay riders 800".
    if (
      /\b(?:pays?|paid|charge[sd]?|gives?|gave|owe[sd]?|sends?|sent|costs?|tuma|lipa)(?: \S+)?$/i.test(head)
    )
      return gap;
    // After another sum, nothing says which words go with which.
    return /KES|:/.test(head) ? gap : /\d[ap]m$/.test(head) ? ', ' : ': ';
  });
}

/** One statement in the user's own words, fit to publish. */
export function asStatement(typed: string, { isOfMoney }: { isOfMoney: boolean }): string {
  const tidied = tidyWords(typed.trim());
  const mended = MENDS.reduce(
    (text, [gap, filled]) => text.replace(gap, filled),
    isOfMoney ? spellPrices(tidied) : tidied,
  );
  const listed = isOfMoney ? withPricesApart(mended) : mended;
  return openWithCapital(
    withPlacesApart(listed).replace(
      /^(We(?: are)? )(Closed|Moving|Relocating|Hiring|Looking|Need|Deliver|Started|Moved|Opened)/,
      (_, we: string, verb: string) => we + verb.toLowerCase(),
    ),
  );
}
