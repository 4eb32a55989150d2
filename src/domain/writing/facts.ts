import { capitalise } from '../text.ts';
import { clausesOf } from './clauses.ts';
import { CLOCK_TIME, DATE, LINK, pattern, PERCENT, PHONE, PRICE, WEEKDAY } from './patterns.ts';

/** What a request states, in the user's own words and with nothing added. */
export interface Facts {
  subject: string;
  /** Whether the subject names a thing, and so can stand inside a sentence. */
  subjectIsThing: boolean;
  price: string | undefined;
  details: string[];
  /** The request named no topic, so the posts go round the brand's products. */
  fromBrand?: boolean;
}

const MAX_THING_WORDS = 8;
const PRICED = pattern(String.raw`(?:\b(?:from|only|just|kuanzia)\s+)?(?:${PRICE})`);
const PRICE_CLAUSE = pattern(
  String.raw`^(?:(?:the )?price(?: is)?:?|bei(?: ni)?:?|now|at|for|going for|kwa)?\s*(?=${PRICED.source})`,
);
const BEFORE_PRICE = /(?:\s+(?:at|for|now|going|selling|costs?|is|are|kwa|ni|bei)|\s*[:@])*\s*$/i;
const SELLING =
  /^(?:(?:we|i) (?:now |also )?(?:sell|offer|have|make|stock|do|provide|bake|are selling|am selling)|tunauza|ninauza|nauza|tunatoa|tuna|introducing|new arrivals?:|(?:come |join us )(?:to|for))\s+/i;
const VERB =
  /\b(?:we|i|you|is|are|was|will|has|have|can|join|come|get|buy|visit|don't|how|why|what|closed|opens?|hiring|moved|thanks?|happy|ni|tu(?:me|ta|na|li|ko)\w*|hatu\w+|karibu\w*|asante\w*)\b|[!?]$/i;
const DISCOUNT_ON = pattern(
  String.raw`^(?:get |up to )*(?:${PERCENT}|${PRICE}) (?:off|discount)(?: on)?(?: all| every)?(?: our)? (.+)`,
);
const DAY = String.raw`(?:${WEEKDAY}|${DATE})`;
/** Where a subject ends and its time, place or offer begins. */
const CIRCUMSTANCE = pattern(
  String.raw`\s(?=(?:(?:on|this|next|every|from|until|till|starting|starts|kila|siku ya|tarehe) )?${DAY}|(?:this|next) (?:week|month)|(?:wiki|wikendi|mwezi) h(?:ii|uu)|today|tomorrow|leo\b|kesho\b|(?:now |back )?(?:available|in stock)|with (?:a )?free\b|(?:at |now )?(?:${PERCENT}) off)`,
);
const AT_PLACE = /\s(?=(?:at|in|pale|hapa) (?:the |our )?\p{Lu})/u;

const DEAL = pattern(String.raw`\b(?:free|off|discount|offer|sale|half price|bure|punguzo|ofa)\b|${PERCENT}`);
const WHEN = pattern(`${DAY}|${CLOCK_TIME}`);
const CONTACT = pattern(`${PHONE}|${LINK}`);
const WHERE = /^(?:[Aa]t|[Ii]n|[Vv]enue|[Ff]ind us|[Ww]e are (?:at|in|on)|[Tt]uko|[Tt]upo|[Pp]ale)\b/;

export function readFacts(instruction: string): Facts | undefined {
  const [first, ...rest] = clausesOf(instruction);
  if (first === undefined) return undefined;

  const discounted = splitSubject(DISCOUNT_ON.exec(first)?.[1] ?? '');
  const lead = discounted ? { ...discounted, details: [first] } : splitSubject(first.replace(SELLING, ''));
  if (!lead) return { subject: first, subjectIsThing: false, price: undefined, details: rest };

  const price = discounted ? undefined : lead.price;
  const priceAt = price
    ? -1
    : rest.findIndex((clause) => PRICE_CLAUSE.test(clause) && !/^\S+ \S+ off\b/.test(clause));
  return {
    subject: lead.subject,
    subjectIsThing: true,
    price: price ?? rest[priceAt]?.replace(PRICE_CLAUSE, ''),
    details: [...lead.details, ...rest.filter((_, index) => index !== priceAt)],
  };
}

export type DetailKind = 'contact' | 'deal' | 'when' | 'where' | 'other';

export function kindOf(detail: string): DetailKind {
  if (CONTACT.test(detail)) return 'contact';
  if (DEAL.test(detail.replace(/\w+-free\b/g, ''))) return 'deal';
  if (WHEN.test(detail)) return 'when';
  return WHERE.test(detail) ? 'where' : 'other';
}

const ENDS_IN_LINK = pattern(`(?:${LINK})$`);
const OPENS_WITH_LINK = pattern(`^(?:${LINK})`);

/** A link gets no capital and no full stop, either of which could break it. */
export function asSentence(clause: string): string {
  const opened = OPENS_WITH_LINK.test(clause) || /^\p{Ll}\p{Lu}/u.test(clause) ? clause : capitalise(clause);
  return /[\p{L}\p{N})%=]$/u.test(clause) && !ENDS_IN_LINK.test(clause) ? `${opened}.` : opened;
}

function splitSubject(clause: string): { subject: string; price?: string; details: string[] } | undefined {
  const priceAt = PRICED.exec(clause)?.index ?? clause.length;
  const unpriced = clause.slice(0, priceAt).replace(BEFORE_PRICE, '');
  const [named, circumstance] = cut(unpriced, CIRCUMSTANCE);
  const [subject, place] = cut(named.replace(/\s+(?:is|are|ni)$/i, ''), AT_PLACE);
  if (!subject || subject.split(/\s+/).length > MAX_THING_WORDS || VERB.test(subject)) return undefined;

  const [price, condition] = cut(
    clause.slice(priceAt),
    /\s(?:with|and|plus|na)\s(?=(?:a )?free\b|usafirishaji)/i,
  );
  return { subject, price: price || undefined, details: [place, circumstance, condition].filter(Boolean) };
}

function cut(text: string, at: RegExp): [string, string] {
  const found = at.exec(text);
  return found ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : [text, ''];
}
