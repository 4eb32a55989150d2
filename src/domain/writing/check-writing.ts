import type { Brand } from '../brand/brand.ts';
import { readPhone } from '../text/phone.ts';
import { wordsOf } from '../text/words.ts';
import { findFigures, figuresNotGiven } from './figures.ts';
import type { WriterInput } from './idea.ts';

/** Promises that cost money or trust if untrue, each with its other spellings. */
const CLAIMS = [
  /(?<!feel |-|\b(?:stress|hassle|worry|guilt) )\bfree\b(?! (?:time|to)\b)|\bbure\b|\bcomplimentary\b/i,
  /\bdiscount(?:s|ed)?\b|\bhalf[ -]price\b|\bon sale\b|(?<=[%\d] )off\b|\bpunguzo\b|\b(?:promo|coupon) code\b/i,
  /\bguarantee[ds]?\b|\bwarranty\b|\bmoney[ -]back\b|\brefunds?\b|\bdhamana\b/i,
  /\bdeliver(?:y|ies|ed)\b|\bwe deliver\b|\bshipping\b|\busafirishaji\b|\btunasafirisha\b/i,
  /\bthrow in\b|\b(?:send|give) you an? (?:\w+ )?gift\b|\bgiveaway\b|\bbonus\b/i,
  /\borganic\b/i,
  /\bcertified\b|\blicen[sc]ed\b|\bKEBS\b/i,
  /\baward(?:s|-winning)?\b|\bbest[ -]sell(?:er|ing)\b|\b(?:fan|local|customer) favou?rite\b/i,
  /\bcures?\b|\bheals?\b|\bimmun(?:e|ity)\b|\bhuponya\b/i,
  /\blimited[ -](?:time|stock|edition)\b|\bwhile (?:stocks?|supplies) lasts?\b/i,
];

const LIST_NUMBER = /^\d{1,2}[.)] /gm;

/** A place or a business, by the words around it: "in Westlands", "Mary's Bakery". */
const NAME =
  /(?<=\b(?:at|in|from|near|[Vv]isit) )\p{Lu}\p{Ll}{2,}(?: \p{Lu}\p{Ll}+)*|\b\p{Lu}\p{Ll}+['’]s \p{Lu}\p{Ll}+/gu;
const EVERYONES_NAMES =
  'kenya kenyan africa english kiswahili swahili facebook instagram twitter whats tik you our the your it let what here there that today';

/** Everything that the user has said which a post may use. Sample posts are left out: their prices are old. */
export function givenText({ brief, brand }: WriterInput, said: string[]): string {
  const number = readPhone(brand.whatsapp);
  const { name, sells, audience, place, till, paybill, paybillAccount, whatsapp } = brand;
  const profile = [name, sells, audience, place, till, paybill, paybillAccount, whatsapp];
  // Two breaks, or "1100" and the "KES" of the next line would read as one price.
  return [...said, brief.cta, ...brief.hashtags, ...profile, number ? `https://wa.me/${number}` : ''].join(
    '\n\n',
  );
}

/** The figures, promises and names in a model's post that the user never gave. */
export function inventions(text: string, given: string): string[] {
  const figures = figuresNotGiven(text.replace(LIST_NUMBER, ''), findFigures(given)).map(
    (figure) => figure.text,
  );
  const claims = CLAIMS.flatMap((claim) => (claim.test(given) ? [] : (claim.exec(text)?.[0] ?? [])));
  return [...new Set([...figures, ...claims, ...strangeNames(text, given)])];
}

function strangeNames(text: string, given: string): string[] {
  const known = new Set(wordsOf(`${given} ${EVERYONES_NAMES}`));
  return (text.match(NAME) ?? []).filter(
    (name) => findFigures(name).length === 0 && !known.has(wordsOf(name)[0] ?? ''),
  );
}

/** A word from the brand's list, unless the user has since written it in the request or a product's name. */
export function avoidedWord(
  text: string,
  { brand, brief }: WriterInput,
  names: string[] = [],
): string | undefined {
  return avoidedIn(text, brand, [brief.instruction, brief.cta, ...names]);
}

/** The same, where `said` is what else the user has written. */
export function avoidedIn(text: string, brand: Brand, said: string[]): string | undefined {
  if (brand.avoidWords.length === 0) return undefined;
  const spaced = (words: string) => ` ${wordsOf(words).join(' ')} `;
  const own = spaced([...said, brand.name, brand.place].join(' '));
  const post = spaced(text);
  return brand.avoidWords.find((word) =>
    wordsOf(word).length > 0
      ? post.includes(spaced(word)) && !own.includes(spaced(word))
      : text.includes(word),
  );
}
