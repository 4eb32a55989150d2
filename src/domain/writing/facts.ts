import { capitalise, withoutHashtags } from '../text.ts';

/** What a request states, in the user's own words and with nothing added. */
export interface Facts {
  subject: string;
  /** Whether the subject names a thing, and so can stand inside a sentence. */
  subjectIsThing: boolean;
  price: string | undefined;
  details: string[];
}

const REQUEST =
  /^(?:please\s+|kindly\s+|can you\s+|i (?:want|need)(?: you)?(?: to)?\s+)*(?:(?:write|create|generate|make|draft|give me|compose)\b.{0,50}?\b(?:posts?|captions?|tweets?|content|ads?|something)\b(?:\s+(?:for|on) (?:facebook|instagram|twitter|x)\b)?(?:\s+(?:about|on|for|promoting|announcing|advertising|to (?:promote|announce|advertise|sell)|saying)\b)?|(?:write|post) about|promote|advertise|announce|tell (?:\w+ ){1,2}?(?:about|that))(?:\s+that\b)?[\s:]*/i;
const STYLE_ORDER =
  /^(?:keep it|make (?:it|them)|use (?:some |a few |no )?(?:emojis?|hashtags?)|(?:do not|don't) (?:use|mention)|no (?:emojis?|hashtags?))\b/i;
const MENTION_ORDER = /^(?:and |also )?(?:mention|include|say)(?: that)?\s+/i;
const CLAUSE_BREAK =
  /,(?!\d{3}\b)\s*|;\s*|\n+|(?<!\b(?:Kshs?|Sh|Dr|Mr|Mrs|St|Rd|No))\.\s+|(?<=[!?])\s+|\s[-–—]\s/i;
const PRICE =
  /(?:\b(?:from|only|just)\s+)?(?:\b(?:KES|Kshs?|Shs?)\.?\s?\d|\b\d[\d,]*\s?(?:\/[=-]|bob\b|shillings\b|KES\b))/i;
const VERB = /\b(?:we|i|you|is|are|was|will|has|have|can|join|come|get|visit|don't|how|why|what)\b|[!?]$/i;
const COMMON_OPENING = /^(?:our|the|a|an|new|fresh|pure|free|handmade|organic|homemade)\b/i;
const MAX_THING_WORDS = 7;

export function readFacts(instruction: string): Facts | undefined {
  const [first, ...details] = withoutHashtags(instruction)
    .trim()
    .replace(REQUEST, '')
    .split(CLAUSE_BREAK)
    .map((clause) =>
      clause
        .trim()
        .replace(/\.$/, '')
        .replace(/^and\s+/i, '')
        .replace(MENTION_ORDER, ''),
    )
    .filter((clause) => /[\p{L}\p{N}]/u.test(clause) && !STYLE_ORDER.test(clause));
  if (first === undefined) return undefined;

  const { subject, price } = splitPrice(first.replace(/^my\b/i, 'our'));
  const priceAt = price ? -1 : details.findIndex((clause) => PRICE.exec(clause)?.index === 0);
  return {
    subject,
    subjectIsThing: isThing(subject),
    price: price ?? details[priceAt],
    details: details.filter((_, index) => index !== priceAt),
  };
}

/** The subject as it reads after other words. Names keep their capitals. */
export function midSentence(subject: string): string {
  return subject.replace(COMMON_OPENING, (word) => word.toLowerCase());
}

export function asSentence(clause: string): string {
  if (/(?:https?:\/\/|www\.)\S+$/.test(clause))
    return /^(?:http|www)/.test(clause) ? clause : capitalise(clause);
  return capitalise(/[\p{L}\p{N})%=]$/u.test(clause) ? `${clause}.` : clause);
}

function splitPrice(clause: string): { subject: string; price?: string } {
  const at = PRICE.exec(clause)?.index ?? 0;
  const subject = clause
    .slice(0, at)
    .replace(/(?:\s+(?:at|for|now|going|selling|costs?|is|are)|\s*[:@])*\s*$/i, '');
  return subject && isThing(subject) ? { subject, price: clause.slice(at) } : { subject: clause };
}

function isThing(subject: string): boolean {
  return subject.split(/\s+/).length <= MAX_THING_WORDS && !VERB.test(subject);
}
