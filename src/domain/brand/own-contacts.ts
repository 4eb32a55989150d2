import type { Contact } from '../facts/stated.ts';
import { onlyOne } from '../only-one.ts';
import { formatPhone, readPhone } from '../text/phone.ts';
import { DATE, matchesOf, pattern, PHONE, WEEKDAY } from '../writing/patterns.ts';
import type { Topic } from '../writing/topic.ts';
import { BRAND_LENGTHS } from './brand.ts';

export type SomeContacts = { [Name in Contact]?: string | undefined };

/** Signs that somebody else is spoken of, or that money is collected for a cause. */
const ABOUT_OTHERS =
  /\b(?:(?:my|our|a) (?:friend|sister|brother|cousin|mum|mother|neighbou?r|partner|client|rider|driver)|suppliers?|agent|caretaker|landlord|owner|behalf|ask for|shout ?out|his|her|him|their|she|he|rafiki|jirani|yake|yao|harambee|mchango|donat\w+|fundrais\w+)\b|\w['’]s (?:number|phone|whats ?app|till|pay ?bill)/i;
/** Signs that a number is named as one to avoid. */
const WARNS =
  /\b(?:(?:old|wrong|fake) (?:number|till|paybill)|(?:not|never|don['’]?t) (?:pay|send|use|work\w*|in use|ours)|no longer|beware|con ?m[ae]n|scam\w*|fraud\w*|usi(?:lipe|tume|tumie)|haifanyi)\b/i;
const NOT_ON_WHATSAPP = /\b(?:no|not|never|don['’]?t|usi\w*|si|hakuna)(?: on| kwa)? whats ?app\b/i;
const FOR_A_WHILE = pattern(
  String.raw`${WEEKDAY}|${DATE}|\b(?:today|tonight|tomorrow|(?:this|next) (?:week\w*|month)|leo|kesho|pop[- ]?up|expo|fair|stand)\b`,
);

// Each matches the words just before a contact. A name in between, as in "WhatsApp Otieno on", fails them.
// Posts call the Brand's number a WhatsApp number, so one that is only given for calls is not taken.
const BEFORE_WHATSAPP =
  /\bwhats ?app(?:[ /]+(?:or|call|text|sms|us|me|on|at|number|is|now|to order|kwa))*[ :-]*$/i;
const BEFORE_PLACE =
  /\b(?:(?:find|visit) us|we(?: are|['’]re) (?:located|based)|we are(?= at)|tuko|tupo|tunapatikana)(?: (?:at|in|on))?:? $/i;

const NUMBER = String.raw`(?: (?:no|number|namba|is|ni))*[ .:#-]*`;
// A round number after "till" is more likely a limit, as in "till 10000 orders".
const TILL = pattern(String.raw`\btill${NUMBER}(?!\d+000\b)(\d{5,8})\b(?![ -]\d)`, 'gi');
// In "from 8,999 till 24999" and "18500 till 45500", "till" joins two prices.
const PRICE_RANGE = /\bfrom \D{0,5}[\d,]*\d till \d|\d till \d{5}\b/i;
// A paybill alone is no use: a bank's is shared by all its customers.
const PAYBILL = pattern(
  String.raw`\bpay ?bill${NUMBER}(\d{5,8})[ ,.]+(?:acc(?:ount)?|a/c|akaunti)${NUMBER}(\d{4,20})\b(?![ -]\d)`,
  'gi',
);

/** The contacts that a brief states and that are surely the business's own. In doubt, it gives none. */
export function ownContactsIn(brief: string, topics: Pick<Topic, 'kind' | 'place'>[]): SomeContacts {
  const sells = topics.length > 0 && topics.every(({ kind }) => kind === 'offer' || kind === 'introduction');
  if (!sells || ABOUT_OTHERS.test(brief) || WARNS.test(brief)) return {};
  const paybill = onlyOne(matchesOf(brief, PAYBILL));
  const found = {
    whatsapp: ownWhatsApp(brief),
    till: PRICE_RANGE.test(brief) ? undefined : onlyOne(matchesOf(brief, TILL))?.[1],
    paybill: paybill?.[1],
    paybillAccount: paybill?.[2],
    place: ownPlace(brief, topics),
  };
  return Object.fromEntries(Object.entries(found).filter(([, value]) => value));
}

function ownWhatsApp(brief: string): string | undefined {
  const match = onlyOne(matchesOf(brief, pattern(PHONE, 'g')));
  if (!match || NOT_ON_WHATSAPP.test(brief) || !BEFORE_WHATSAPP.test(brief.slice(0, match.index)))
    return undefined;
  const phone = readPhone(match[0]);
  return phone && formatPhone(phone);
}

function ownPlace(brief: string, topics: Pick<Topic, 'place'>[]): string | undefined {
  const place = onlyOne([...new Set(topics.flatMap((topic) => topic.place || []))]);
  if (!place || place.length > BRAND_LENGTHS.place || FOR_A_WHILE.test(brief)) return undefined;
  const lower = brief.toLowerCase();
  const at = lower.indexOf(place.toLowerCase());
  return at >= 0 && BEFORE_PLACE.test(lower.slice(0, at)) ? place : undefined;
}
