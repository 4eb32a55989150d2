import { readPhone } from '../text/phone.ts';
import { matchesOf, pattern } from '../writing/patterns.ts';
import { applyEdits, cutOut, locateWords, sentenceAround, type Span } from './passage.ts';
import type { Contact } from './stated.ts';

export const CONTACT_NAMES: Record<Contact, string> = {
  whatsapp: 'phone number',
  till: 'till number',
  paybill: 'paybill number',
  paybillAccount: 'paybill account',
  place: 'place',
};

/** Looser than a brief's phone, since only a match with the brand's own number counts. */
const ANY_PHONE = pattern(
  String.raw`(?:\(\+?254\) ?0?|\+?(?<!\d)254[ .-]?(?:\(0\) ?|0)?|(?<!\d)0)[17](?:[ .-]?\d){8}(?!\d)`,
  'g',
);
const IS_MONEY = /\b(?:kes|kshs?|shs?|order|ref|code)[.:#]? ?$/i;
const CUES = {
  paybillAccount: /\b(?:acc(?:ount)?|a\/c|akaunti)(?: (?:no|number|namba))?\W{1,3}$/i,
  place:
    /(?:\b(?:find us|visit us|see us|located|location|address|based|we are|we're|our (?:shop|store)(?: is)?|tuko|tupo|tunapatikana|mahali)(?: (?:at|in|on|along))?:?|📍|·) ?$/iu,
};
const SERVES = /\b(?:deliver\w*|shipping|within|outside|around|across)\b/i;

const locatePhones = (text: string) =>
  matchesOf(text, ANY_PHONE).map(({ 0: found, index: at }) => ({ at, end: at + found.length, found }));

export const sameContact = (contact: Contact, a: string, b: string): boolean =>
  contact === 'whatsapp' ? readPhone(a) === readPhone(b) : a.toLowerCase() === b.toLowerCase();

/** Where a passage states this contact, and not something that only looks like it. */
export function locateContact(passage: string, contact: Contact, value: string): Span[] {
  if (!value) return [];
  if (contact === 'whatsapp')
    return locatePhones(passage).filter(({ found }) => sameContact(contact, found, value));
  const lead = ({ at }: Span) => passage.slice(Math.max(0, at - 30), at);
  if (contact === 'paybillAccount')
    return locateWords(passage, value).filter((span) => CUES.paybillAccount.test(lead(span)));
  if (contact === 'place')
    return locateWords(passage, value).filter((span) => {
      const sentence = sentenceAround(passage, span).text;
      if (SERVES.test(sentence) && !CUES.place.test(lead(span))) return false;
      // A one-word place may be a whole town, which a post can mention for other reasons.
      return /\s/.test(value) || CUES.place.test(lead(span)) || sentence.length <= value.length + 1;
    });

  // With the phones blanked, a till is not found inside one, nor taken for part of the one beside it.
  const blanked = passage.replace(ANY_PHONE, (phone) => '|'.repeat(phone.length));
  const spaced = new RegExp(
    String.raw`(?:(?<![\w/]|\d[ ,.-])|(?<=\b(?:till|paybill|no)))${value.replace(/\B/g, ' ?')}(?!\w|[ ,.-]\d{3}|/[=-])`,
    'gi',
  );
  return [...blanked.matchAll(spaced)]
    .map(({ 0: found, index: at }) => ({ at, end: at + found.length }))
    .filter((span) => !IS_MONEY.test(lead(span)));
}

/** A link needs a number's bare digits, and "+254" stays international. */
function phoneLike(old: string, typed: string): string {
  const prefix = /^\(?(\+?)254/.exec(old)?.[1];
  return prefix === undefined ? typed : `${prefix}${readPhone(typed) ?? ''}`;
}

/**
 * Replaces a contact in the passage. A removed contact takes its label with it. Returns nothing if other
 * words depend on it.
 */
export function replaceContact(passage: string, contact: Contact, from: string, to: string) {
  const spans = locateContact(passage, contact, from);
  if (to)
    return applyEdits(
      passage,
      spans.map(({ at, end }) => ({
        at,
        end,
        text: contact === 'whatsapp' ? phoneLike(passage.slice(at, end), to) : to,
      })),
    );
  const sentences = spans.map((span) => ({ ...sentenceAround(passage, span), own: span.end - span.at }));
  const isLabelled = sentences.every(({ text, own }) => text.length - own <= 25);
  return isLabelled && contact !== 'paybillAccount' ? cutOut(passage, sentences) : undefined;
}
