import { locateDays } from '../../../../domain/facts/days.ts';
import { locatePrices, spellPrice, spellPrices } from '../../../../domain/facts/prices.ts';
import { pattern, PHONE } from '../../../../domain/writing/patterns.ts';
import { tidyName, tidyWords } from '../tidy.ts';
import { withPlacesApart } from './statement.ts';
import { anyOf, CARRIES_ON, LEAVES_OPEN, NOT_A_NAME, startsWith } from './vocabulary.ts';

/** A statement that gives a price. Without a name, it speaks of the thing before it. */
export interface Item {
  name: string;
  /** A size or an amount of the thing, such as "13kg". */
  variant: string;
  price: string;
  /** What else the statement says, each part able to stand alone. */
  before: string[];
  after: string[];
}

const MAX_NAME_WORDS = 11;
const MAX_NAME_LENGTH = 70;
const MAX_PRICE_LENGTH = 40;
/** Opens the words after a price that say when or where, and are no part of it. */
export const WHEN_OR_WHERE =
  /\b(?:hadi|mpaka|till|until|opposite|near|behind|pale|tayari|kuanzia saa|at(?= [a-z]+ )|(?:at|in|from|on|around|within|kwa(?: fundi)?)(?= \p{Lu}| \d+[ap]m))\b/u;

/** Says something of all the goods, and is no part of a name. */
const HEADLINE = pattern(
  String.raw`^${anyOf(`new_(?:stock|arrivals?)(?:_alert|_in)? just_(?:arrived|in|landed) back_in_stock now_available (?:today|tonight|tomorrow|this_week(?:end)?|(?:this_)?\\w+day)_only
  (?:\\w+(?:'s)?_){0,2}(?:offers?|specials?|sale|menu|price_?list|prices)(?=:) (?:flash|clearance)_sale (?:today's|weekend|lunch|breakfast|holiday|january|\\w+day)_(?:offers?|specials?|menu|prices) (?:\\w+_){1,2}services(?=_\\w+_\\w) form_ni_gani menu price_?list
  ofa_ya_(?:leo|wiki) (?:stock|mzigo)_mpya leo_tu`)}\b[ :,!-]*`,
);
const SELLING = pattern(
  String.raw`^${anyOf(`(?:we|i)_(?:now_|also_|still_)?(?:have|sell|do|offer|stock|make|bake|got) (?:we_are_|i'm_|i_am_|am_)?selling get(?:_your)? for_sale
  tunauza nauza ninauza (?:niko|tuko)_na tunashona wasee manze maze mabeshte buda`)}:? (?:our |my |an? (?!\d))?`,
);
const LINKS_TO_PRICE = pattern(
  String.raw`(?:(?:^| )${anyOf(`at for is are only just all now price prices priced bei ni kwa iko ziko going goes go costs? sells? selling available which starts? starting @ = - –`)}|[ ,:=@–-])+$`,
);
const UNIT = anyOf(
  'kgs? g ml l w watts? cc hrs? oz ltrs? litres? liters? inch(?:es)? ft gb mbps weeks? months? days? hours? years? pieces packets bottles bags trays crates seaters? bedrooms? pax people tiers?',
);
const VARIANT = String.raw`(?:(?:(?:\d[\d./]* ?|(?:one|two|three) )${UNIT}|half(?: kg)?|quarter|nusu|robo)(?: old)?|day old|(?:box|pack|packet|set|tray|bundle) of \d+|\d+ (?:and above|or more)|ages? \d+ ?(?:-|to) ?\d+|(?:siku|wiki|mwezi|miezi) (?:m?moja|mbili|miwili|tatu)|gauge \d+|sizes? \d+(?: ?(?:-|to) ?\d+)?|\d{1,2} ?(?:x|by) ?\d{1,2}|${anyOf(`small medium large big regular full single
  double family kids adults children couples? daily weekly monthly vip vvip dozen manual automatic live slaughtered tin sack crate bucket watoto mbili tatu ndogo kubwa`)})(?: (?:size|ones?))?`;
const AN_AMOUNT = pattern(String.raw`^\d[\d.]* ?${UNIT}$`);
const ENDS_IN_VARIANT = pattern(String.raw`(?:^|[ ,]+)(${VARIANT})$`);
const SOLD_BY = /(?:^| )((?:gunia|gorogoro|trei|kilo|debe|mkebe|lita|kreti|sahani)(?: moja)?)$/i;
/** A sum that is a term of the sale, not the price of a thing. */
const A_TERM =
  startsWith(`the_(?:fee|cost|price|rent) deposit (?:free_)?delivery transport shipping bal(?:ance)? entry salary registration installation fare rent service_charge minimum
  was save discount from above over orders? extra plus or and with for per at to in on after all any each everything prices? bei ofa offer
  total cash wholesale retail booking fees?`);
const ARRIVED =
  /(?:^| )((?:zi|ya|vi|i|ki|li)me(?:fika|ingia|rudi|land|kam)|(?:now |back )?(?:available|in stock|ready))$/i;
const PRICE_TAIL = pattern(
  String.raw`^(?: (?:each|seti|advance|pakiti|mmoja|trei|gunia|debe|only|tu|pekee|monthly|daily|weekly|kilo|extra|cash|negotiable|refundable|ono|moja|(?:per|an?|kwa|kila) (?!\d|fundi|mama|baba|siku kuanzia)\w+(?: sharing| moja)?|for \d\S*(?: ${UNIT})?|depending on \w+)\b|\/\w+)*`,
);

/** Whether the words surely name a thing, and can stand on a line of their own. */
export function isName(words: string, saidOn: string): boolean {
  const parts = words.split(' ');
  return (
    /\p{L}{2}/u.test(words) &&
    words.length <= MAX_NAME_LENGTH &&
    parts.length <= MAX_NAME_WORDS &&
    !NOT_A_NAME.test(words) &&
    !LEAVES_OPEN.test(parts.at(-1) ?? '') &&
    !A_TERM.test(words) &&
    !/\b(?:above|below|worth)$/i.test(words) &&
    !/%|:|\b(?:lita|kilo) \d/.test(words) &&
    !pattern(PHONE).test(words) &&
    locateDays(words, saidOn).length === 0
  );
}

export const asName = (words: string) =>
  withPlacesApart(tidyName(words.replace(/\p{Extended_Pictographic}\uFE0F?/gu, '')));

/** The thing that a statement without a price names, if that is all that it does. */
export function bareName(typed: string, saidOn: string): string | undefined {
  const words = tidyWords(typed)
    .replace(SELLING, '')
    .replace(/[.,:]$/, '');
  const isHeadline = HEADLINE.test(`${words}:`);
  return !isHeadline &&
    words.split(' ').length <= 6 &&
    isName(words, saidOn) &&
    locatePrices(words).length === 0
    ? asName(words)
    : undefined;
}

/** A statement as a thing and its price, when it is surely that. */
export function readItem(typed: string, saidOn: string): Item | undefined {
  const text = tidyWords(typed).replace(/\.$/, '');
  const [first, second, ...more] = locatePrices(text);
  if (!first || more.length > 0) return undefined;
  let head = text.slice(0, first.at).trimEnd();
  let rest = text.slice(first.at + first.text.length);
  let price = spellPrice(first.text);

  if (second) {
    const between = text.slice(first.at + first.text.length, second.at).trim();
    const other = spellPrice(second.text);
    if (/\b(?:was|were|from)$/i.test(head) && /^,? ?now(?: only| at)?$/i.test(between))
      price = `${other} (was ${price})`;
    else if (/^,? ?\(?(?:instead of|was|were|down from)$/i.test(between)) price = `${price} (was ${other})`;
    else if (/^(?:to|-|hadi)$/.test(between)) price = `${price} ${between} ${other}`;
    else return undefined;
    if (price.includes('(was')) head = head.replace(/,? ?\b(?:was|were|from)$/i, '');
    rest = text.slice(second.at + second.text.length).replace(/^\)/, '');
  }
  const from = / ?\b(from|kuanzia|start(?:s|ing)? (?:at|from))$/i.exec(head);
  if (from) price = `${/kuanzia/i.test(from[0]) ? 'kuanzia' : 'from'} ${price}`;
  const lot = / (\d{1,2} (?:for|kwa))$/i.exec(head);
  if (lot) price = `${lot[1]} ${price}`;
  head = head
    .slice(0, (from ?? lot)?.index)
    .slice(-200)
    .replace(LINKS_TO_PRICE, '');
  const tail = PRICE_TAIL.exec(rest)?.[0] ?? '';
  price += tail;
  rest = rest.slice(tail.length).replace(/^[ ,]+/, '');
  if (AN_AMOUNT.test(rest)) rest = `for ${rest}`;
  if (/^(?:off|discount|deposit|worth|less|cashback)\b/i.test(rest)) return undefined;

  const before: string[] = [];
  const after: string[] = [];
  const call = pattern(
    String.raw`^((?:call|text|whatsapp) (?:\w+ ){0,2}${PHONE} to (?:order|book)),? (?:an? |our |your )?`,
  ).exec(head);
  if (call) after.push(call[1] ?? '');
  head = head.slice(call?.[0].length);
  const headline = HEADLINE.exec(head)?.[0] ?? '';
  if (headline) before.push(headline.replace(/[ :,-]+$/, ''));
  head = head
    .slice(headline.length)
    .replace(SELLING, '')
    .replace(/^(?:also |pia )?(?:our |my )?/i, '');
  const arrived = ARRIVED.exec(head);
  if (arrived)
    before.push(/^(?:now|av|in|ready)/i.test(arrived[1] ?? '') ? 'Now available' : `${arrived[1]}!`);
  const soldBy = SOLD_BY.exec(head.slice(0, arrived?.index));
  if (soldBy) price += ` kwa ${soldBy[1]?.toLowerCase()}`;
  head = head.slice(0, soldBy?.index ?? arrived?.index).replace(/[ ,]+$/, '');

  // What cannot open a line stays with the price, where it reads as it was typed.
  if (/^\p{L}/u.test(rest) && !CARRIES_ON.test(rest.split(' ')[0] ?? '')) after.push(rest);
  else if (rest) {
    const at = /^(?:from|kutoka) \p{Ll}/u.test(rest) ? 0 : rest.search(WHEN_OR_WHERE);
    const term = spellPrices(`${price} ${at < 0 ? rest : rest.slice(0, at)}`)
      .slice(price.length)
      .replace(/^ |[ ,]+$/g, '');
    const fits = price.length + term.length < MAX_PRICE_LENGTH || /^(?:or|au|ama|\W|\d)/i.test(term);
    if (fits && term) price += ` ${term}`;
    if (!fits || at >= 0) after.push(fits ? rest.slice(at) : rest);
  }
  // Brackets that were parted would be published so.
  const isParted = [head, price, ...after].some((part) => part.split('(').length !== part.split(')').length);
  if (isParted || price.length > 70 || price.endsWith(' extra')) return undefined;
  // In "viatu vya watoto" the last word is part of the name.
  const isOpen = LEAVES_OPEN.test(head.split(' ').at(-2) ?? '') && !/\d\S*$/.test(head);
  const variant = isOpen ? null : ENDS_IN_VARIANT.exec(head);
  const name = head.slice(0, variant?.index);
  if (name !== '' && !isName(name, saidOn)) return undefined;
  return { name: name && asName(name), variant: variant?.[1] ?? '', price, before, after };
}
