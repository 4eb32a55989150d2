import { capitalise } from '../text.ts';
import { clausesOf } from './clauses.ts';
import { CLOCK_TIME, DATE, LINK, pattern, PERCENT, PHONE, PRICE, WEEKDAY } from './patterns.ts';
import { hasPrice, isPriceAlone, splitAtPrice } from './prices.ts';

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

/** What a request's first clause holds. */
interface Lead {
  subject: string;
  price: string;
  details: string[];
}

const MAX_THING_WORDS = 8;
const BEFORE_PRICE = /(?:\s+(?:at|for|now|going|selling|costs?|is|are|kwa|ni|bei)|\s*[:@])*\s*$/i;
const SELLING =
  /^(?:(?:we|i) (?:now |also )?(?:sell|offer|have|make|stock|do|provide|bake|are selling|am selling|(?:run|own) an?)|(?:i'?m |i am |am |we're |now )?selling|we've got|for sale:?|tunauza|ninauza|nauza|(?:tu|ni)ko na|nina|tunatoa|(?:tu)?na(?:shona|pika|tengeneza|oka)|tuna|introducing|new arrivals?:|(?:come |join us )(?:to|for))\s+/i;
const VERB =
  /\b(?:we|i|you|is|are|was|will|has|have|can|join|come|get|buy|spend|win|visit|don't|how|why|what|closed|opens|open(?! (?:mic|day|air|house|shoes))|hiring|moved|thanks?|happy|ni|tu(?:me|ta|na|li|ko)\w*|hatu\w+|karibu\w*|asante\w*)\b|[!?]$/i;
const DISCOUNT_ON = pattern(
  String.raw`^(?:get |up to )*(?:(?:${PERCENT}|${PRICE}) (?:off|discount)|buy \w+,? get \w+ free)(?: on(?= ))?(?! your\b)(?: all| every)?(?: our)? (.+)`,
);
const STARTS_AT =
  /\s(?:which |that )?start(?:s|ing)? (?:at|from) (?=(?:KES|Ksh|Sh)|[\d,]{3,}\b(?!\s?[ap]m))/i;
const OFFER_LABEL = /^((?:[\p{L}'-]+ ){0,3}(?:offer|sale|deal|special|ofa)): (.+)/iu;
const DESCRIBED = /^(our (?:[\p{L}'-]+ ){1,3}?)(?:is|are) /iu;
const DAY = String.raw`(?:${WEEKDAY}|${DATE})`;
/** Where a subject ends and its time, place or offer begins. */
const CIRCUMSTANCE = pattern(
  String.raw`\s(?=(?:(?:on|this|next|every|from|until|till|starting|starts|kila|siku ya|tarehe) )?${DAY}|(?:this|next) (?:week|month)|(?:wiki|wikendi|mwezi) h(?:ii|uu)|today|tomorrow|leo\b|kesho\b|(?:now |back )?(?:available|in stock)|(?:ha(?:s|ve) )?just (?:arrived|landed)|to let\b|on (?:sale|offer)\b|(?:zi|i|ya|vi)me(?:fika|ingia)\b|sizes? \d|(?:around|within) [a-z]|(?:fresh|straight|direct) from\b|for (?:sale|rent|hire)\b|with (?:a )?free\b|(?:at |now )?(?:${PERCENT}) off)`,
);
const DECORATION = /^[\p{Extended_Pictographic}\uFE0F\s]+|[\p{Extended_Pictographic}\uFE0F\s]+$/gu;
/** Said to get attention, or to name the business, before the thing that is for sale. */
const PREAMBLE =
  /^(?:(?:wasee|wadau|guys|niaje|mambo|sasa|habari|good (?:morning|news)|attention)\b[\p{L} ]{0,20}|[\p{L} ]{0,20}\balert|(?:(?:offers?|ofa|sale)\b ?)+|our (?:\p{L}+ )?(?:salon|shop|business|boutique|kinyozi|barbershop|restaurant|butchery|bakery|kibanda|cyber|store))[^\p{L}\p{N}]*$/iu;
const AT_PLACE = /\s(?=(?:at|in|pale|hapa) (?:the |our )?\p{Lu})/u;

const DEAL = pattern(String.raw`\b(?:free|off|discount|offer|sale|half price|bure|punguzo|ofa)\b|${PERCENT}`);
const WHEN = pattern(`${DAY}|${CLOCK_TIME}`);
const OPENS_WITH_TIME = pattern(`^(?:from |at )?(?:${CLOCK_TIME})`);
const CONTACT = pattern(String.raw`${PHONE}|${LINK}|^(?:dm|inbox|call|text|whatsapp|message)\b`);
const WHERE =
  /^(?:[Aa]t|[Ii]n|[Vv]enue|[Ff]ind us|[Ww]e are (?:at|in|on)|[Tt]uko|[Tt]upo|[Tt]unapatikana|[Ll]ocated|[Pp]ale)\b/;

export function readFacts(instruction: string): Facts | undefined {
  const [first, ...rest] = fromTheOffer(clausesOf(instruction));
  if (first === undefined) return undefined;

  const lead = readLead(first, rest);
  if (!lead) {
    // News reads best in the sentences that it came in.
    const [subject = first, ...details] = clausesOf(instruction, { wholeSentences: true });
    return { subject, subjectIsThing: false, price: undefined, details };
  }

  const priceClause = lead.price ? undefined : rest.find(isPriceAlone);
  const { price, extra } = splitAtPrice(priceClause ?? '');
  const details = [...lead.details, ...rest.map((clause) => (clause === priceClause ? extra : clause))];
  return {
    subject: lead.subject,
    subjectIsThing: true,
    price: lead.price || price || undefined,
    details: joinTimes(details.filter((detail) => !/^(?:available)?$/i.test(detail))),
  };
}

/** A priced product leads, even if a cry or a question comes before it. */
function fromTheOffer(clauses: string[]): string[] {
  const at = clauses.findIndex((clause) => !PREAMBLE.test(clause) && !/[!?]$/.test(clause));
  const [offer = '', ...rest] = clauses.slice(Math.max(0, at));
  const lead = at > 0 ? readLead(offer, rest) : undefined;
  if (!lead || !(lead.price || rest.some(isPriceAlone))) return clauses;
  const news = clauses.slice(0, at).filter((clause) => !PREAMBLE.test(clause) && !clause.endsWith('?'));
  return [offer, ...rest, ...news];
}

function readLead(first: string, rest: string[]): Lead | undefined {
  const discounted = splitSubject(DISCOUNT_ON.exec(first)?.[1] ?? '');
  if (discounted) return { ...discounted, price: '', details: [first] };

  const [, label, offered = first] = OFFER_LABEL.exec(first) ?? [];
  const lead = splitSubject(offered.replace(SELLING, '').replace(STARTS_AT, ' from '));
  if (lead) return { ...lead, details: label ? [label, ...lead.details] : lead.details };

  // "Our honey is raw" is about a product if a price follows; "our shop is closed" is news.
  const described = [first, ...rest].some(hasPrice) && DESCRIBED.exec(first)?.[1];
  return described ? { subject: described.trim(), price: '', details: [first] } : undefined;
}

// "On Saturday" and "10am at the hall" are one answer to "when?".
function joinTimes(details: string[]): string[] {
  return details.reduce<string[]>((joined, detail) => {
    const last = joined.at(-1) ?? '';
    const continues = kindOf(last) === 'when' && OPENS_WITH_TIME.test(detail);
    return continues ? joined.with(-1, `${last}, ${detail}`) : [...joined, detail];
  }, []);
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
  return /(?:[\p{L}\p{N})%=]|\/-)$/u.test(clause) && !ENDS_IN_LINK.test(clause) ? `${opened}.` : opened;
}

function splitSubject(clause: string): Lead | undefined {
  const { before, price, extra } = splitAtPrice(clause);
  const [named, circumstance] = cut(before.replace(BEFORE_PRICE, '').replace(DECORATION, ''), CIRCUMSTANCE);
  const [subject, place] = cut(named.replace(/\s+(?:is|are|ni)$/i, ''), AT_PLACE);
  if (!subject || subject.split(/\s+/).length > MAX_THING_WORDS || VERB.test(subject)) return undefined;
  return { subject, price, details: [place, circumstance, extra].filter(Boolean) };
}

function cut(text: string, at: RegExp): [string, string] {
  const found = at.exec(text);
  return found ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : [text, ''];
}
