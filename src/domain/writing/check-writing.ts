import { readPhone } from '../phone.ts';
import { wordsOf } from '../text.ts';
import { findFigures, strangers } from './figures.ts';
import type { Sketch } from './hooks.ts';
import type { Commission, Flag } from './idea.ts';
import { pricesIn } from './prices.ts';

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

/** A place or a business, by the words around it: "in Westlands", "Mary's Bakery". */
const NAME =
  /(?<=\b(?:at|in|from|near|[Vv]isit) )\p{Lu}\p{Ll}{2,}(?: \p{Lu}\p{Ll}+)*|\b\p{Lu}\p{Ll}+['’]s \p{Lu}\p{Ll}+/gu;
const EVERYONES_NAMES =
  'kenya kenyan africa english kiswahili swahili facebook instagram twitter whats tik you our the your it let what here there that today';

/** Everything that the user has said which this post may use. Sample posts are left out: their prices are old. */
export function givenText({ brief, brand, facts }: Commission, { product }: Pick<Sketch, 'product'>): string {
  const number = readPhone(brand.whatsapp);
  const isSubject = product.name === facts.subject;
  const prices = [product.price, ...(isSubject ? facts.details.flatMap(pricesIn) : [])];
  return [
    isSubject ? brief.instruction : '',
    product.name,
    product.price,
    // A price that was typed without its currency is in shillings.
    ...prices.map((price) => price.replace(/^(?:from |kuanzia )?(?=\d)/i, 'KES ')),
    brief.cta,
    ...brief.hashtags,
    brand.name,
    brand.sells,
    brand.audience,
    brand.place,
    brand.till,
    brand.paybill,
    brand.paybillAccount,
    brand.whatsapp,
    number ? `https://wa.me/${number}` : '',
    // Two breaks, or "1100" and the "KES" of the next line would read as one price.
  ].join('\n\n');
}

/** The figures, promises and names in a model's post that the user never gave. */
export function inventions(text: string, given: string): Flag[] {
  const figures = strangers(text, findFigures(given)).map((figure) => figure.text);
  const claims = CLAIMS.flatMap((claim) => (claim.test(given) ? [] : (claim.exec(text)?.[0] ?? [])));
  return [...new Set([...figures, ...claims, ...strangeNames(text, given)])].map((found) => ({
    text: found,
    message: `"${found}" is not in your request or brand profile. Check it before posting.`,
  }));
}

function strangeNames(text: string, given: string): string[] {
  const known = new Set(wordsOf(`${given} ${EVERYONES_NAMES}`));
  return (text.match(NAME) ?? []).filter(
    (name) => findFigures(name).length === 0 && !known.has(wordsOf(name)[0] ?? ''),
  );
}

export function lapsedFlags(text: string, { lapsed = [] }: Pick<Sketch, 'lapsed'>): Flag[] {
  return lapsed.flatMap((statement) => {
    const dates = findFigures(statement).filter(({ kind }) => kind === 'date');
    const found = [statement, ...dates.map((date) => date.text)].find((words) =>
      text.toLowerCase().includes(words.toLowerCase()),
    );
    return found ? [{ text: found, message: `"${found}" will be over by the time this post goes out.` }] : [];
  });
}

/** A word from the brand's list, unless the user has since written it in the request or a product's name. */
export function avoidedWord(text: string, { brand, brief }: Commission): string | undefined {
  if (brand.avoidWords.length === 0) return undefined;
  const spaced = (words: string) => ` ${wordsOf(words).join(' ')} `;
  const own = spaced(
    [brief.instruction, brief.cta, brand.name, brand.place, ...brand.products.map(({ name }) => name)].join(
      ' ',
    ),
  );
  const post = spaced(text);
  return brand.avoidWords.find((word) =>
    wordsOf(word).length > 0
      ? post.includes(spaced(word)) && !own.includes(spaced(word))
      : text.includes(word),
  );
}
