import type { Language } from '../../../../domain/brand/brand.ts';
import { pricesIn } from '../../../../domain/facts/prices.ts';
import { wordsOf } from '../../../../domain/text/words.ts';
import { findFigures } from '../../../../domain/writing/figures.ts';
import { LINK, pattern, PHONE } from '../../../../domain/writing/patterns.ts';
import type { Topic } from '../../../../domain/writing/topic.ts';
import { say } from '../line.ts';
import { PAYMENT, startsWith, TERMS, WHEREABOUTS } from '../reading/vocabulary.ts';
import { openWithCapital, placesIn, tidyWords } from '../tidy.ts';

/** How much a post loses without a line, least first. */
export const WEIGHT = { extra: 0, fact: 1, term: 2, contact: 3, subject: 4 } as const;

export interface BodyLine {
  text: string;
  weight: number;
  /** Lines of one block stand together, with an empty line between blocks. */
  block: number;
}

const REACHES = pattern(String.raw`${PHONE}|${LINK}|^(?:DM|inbox)\b`);
const ONLY_A_PHONE = pattern(String.raw`^${PHONE}\.?$`);
const CLOSES = startsWith(`${WHEREABOUTS} ${PAYMENT} m-pesa_till`);
const HEADING =
  /^(?:new (?:stock|arrivals?)|just (?:arrived|in|landed)|back in stock|now available|(?:today|tonight|tomorrow|this week(?:end)?|(?:this )?\w+day) only|ofa ya|leo tu|(?:stock|mzigo) mpya)\b[^\d]*$|\b(?:prices(?: per \w+)?|price ?list|menu|offers?|specials?|sale)$|[?!:]$/i;
const WHERE = /\b(?:opposite|behind|near|next to|Road|Street|Avenue|Plaza|Mall|(?:at|kwa) [A-Z]\w+)\b/;
const A_DAY = /\b(?:today|tonight|tomorrow|leo|kesho|tarehe|sato)\b/i;
const IN_PROSE = new Set(['thanks', 'apology', 'introduction']);

export const isHeading = (detail: string) => HEADING.test(detail);
/** A generic heading such as "New stock", which names neither the seller nor the goods. */
export const isStockHeading = (detail: string) =>
  /[?!]$/.test(detail) || (isHeading(detail) && !/ \p{Lu}/u.test(detail) && detail.split(' ').length <= 3);
/** A proper name on its own, such as a school's above its notices. */
export const isTitle = (detail: string) => /^(?:\p{Lu}\p{Ll}\S* ){1,5}\p{Lu}\p{Ll}+$/u.test(detail);
export const isContact = (detail: string) => REACHES.test(detail) || CLOSES.test(detail);

function weightOf(detail: string, { kind }: Topic): number {
  if (REACHES.test(detail)) return WEIGHT.contact;
  const isTimed =
    A_DAY.test(detail) ||
    findFigures(detail).some((figure) => ['date', 'weekday', 'time'].includes(figure.kind));
  if (pricesIn(detail).length > 0 || detail.includes('%') || isTimed) return WEIGHT.term;
  if (TERMS.test(detail) && !CLOSES.test(detail)) return WEIGHT.term;
  // The place is repeated in every later post, but is dropped before a price's terms when space is short.
  if (CLOSES.test(detail) || WHERE.test(detail) || placesIn(detail).length > 0)
    return kind === 'event' ? WEIGHT.term : WEIGHT.fact + 0.25;
  return /\d/.test(detail) ? WEIGHT.fact : WEIGHT.extra;
}

/** The name and price on a line of their own, less what a detail says already. */
function titleOf({ name, price, details }: Topic, language: Language): string {
  const says = (words: string) =>
    details.some(
      (detail) => detail.includes(words.slice(1)) && detail.toLowerCase().includes(words.toLowerCase()),
    );
  // "Kids: KES 100" gives the price of something else, though the sum is the same.
  const isOfAnother = details.some(
    (detail) => name !== '' && detail.endsWith(`: ${price}`) && !detail.includes(name.slice(1)),
  );
  const lacksPrice = price !== '' && (isOfAnother || !says(price));
  if (name === '') return lacksPrice ? `${say('Price: | Bei:', language)} ${price}` : '';
  const isSaid =
    details[0] !== undefined &&
    says(name) &&
    !isHeading(details[0]) &&
    details[0].toLowerCase().includes(name.toLowerCase());
  const isInASentence =
    price !== '' && details.some((detail) => detail.includes(name.slice(1)) && detail.includes(price));
  if ((isSaid || isInASentence) && !lacksPrice) return '';
  return openWithCapital(lacksPrice ? `${name}: ${price}` : name);
}

const withStop = (text: string) =>
  /[\p{L}\p{N})%]$/u.test(text) && !pattern(`(?:${LINK})$`).test(text) ? `${text}.` : text;

const isOnlyPlaces = (detail: string) =>
  placesIn(detail)
    .reduce((rest, place) => rest.replace(place, ''), detail)
    .replace(/\b(?:and|town)\b|[ ,.]/g, '') === '';

/** Full stops on every line or on none, as most were typed. Prose always has them. */
function punctuated(details: string[], { kind }: Topic, language: Language): string[] {
  const stopped = details.filter((detail) => detail.endsWith('.')).length;
  const hasStops =
    IN_PROSE.has(kind) || kind === 'notice' || kind === 'advice' || stopped * 2 > details.length;
  return details.map((detail, at) => {
    if (ONLY_A_PHONE.test(detail))
      return `${say('Contact: | Wasiliana nasi:', language)} ${detail.replace(/\.$/, '')}`;
    if (isOnlyPlaces(detail)) return `📍 ${detail.replace(/\.$/, '')}`;
    return hasStops && !(at === 0 && details.length > 1 && isTitle(detail.replace(/\.$/, '')))
      ? withStop(detail)
      : detail.replace(/(?<!\.)\.$/, '');
  });
}

/** How many of the details were typed ahead of the name, or head it. They stay above it. */
function countLeading({ name, details, words }: Topic): number {
  const typed = wordsOf(tidyWords(words)).join(' ');
  const placeOf = (text: string) => typed.indexOf(wordsOf(text).slice(0, 3).join(' '));
  const leads = (detail: string, at: number) =>
    (at === 0 && isHeading(detail) && !isContact(detail) && detail.split(' ').length <= 7) ||
    (!isContact(detail) &&
      placeOf(detail) >= 0 &&
      placeOf(detail) <= placeOf(name) &&
      placeOf(detail) < typed.lastIndexOf(wordsOf(name).slice(0, 3).join(' ')));
  const after = details.findIndex((detail, at) => !leads(detail, at));
  return after < 0 ? details.length : after;
}

function linesOfOne(topic: Topic, language: Language, emoji: string): BodyLine[] {
  const title = titleOf(topic, language);
  const details = punctuated(topic.details, topic, language);
  const headings = title ? countLeading(topic) : 0;
  // Whatever follows the first of the closing lines may depend on it, as "no calls" does.
  const closesAt =
    IN_PROSE.has(topic.kind) || topic.kind === 'notice'
      ? -1
      : details.findIndex((detail, at) => isContact(detail) && (at > 0 || title !== ''));
  const lines = details.map((text, at) => ({
    text,
    weight:
      at === 0 && !title
        ? WEIGHT.subject
        : Math.max(weightOf(text, topic), at < headings && !isStockHeading(text) ? WEIGHT.term : 0),
    block: at < headings ? 0 : closesAt >= 0 && at >= closesAt ? 2 : 1,
  }));
  const titled = title
    ? [{ text: [emoji, title].filter(Boolean).join(' '), weight: WEIGHT.subject, block: 1 }]
    : [];
  return [...lines.slice(0, headings), ...titled, ...lines.slice(headings)];
}

/** A line for each topic, with what they share said once. */
function linesOfList(topics: [Topic, ...Topic[]], language: Language): BodyLine[] {
  const [first] = topics;
  const shared = first.details.filter((detail) => topics.every(({ details }) => details.includes(detail)));
  const isAbove = (detail: string) =>
    !isContact(detail) &&
    (first.name ? first.details.slice(0, countLeading(first)).includes(detail) : first.details[0] === detail);
  const entries = topics.flatMap((topic, at) => {
    const details = topic.details.filter((detail) => !shared.includes(detail));
    const parts = [titleOf({ ...topic, details }, language), ...details].filter(Boolean);
    const text = parts
      .map((part, index) => (index < parts.length - 1 ? withStop(part) : part.replace(/\.$/, '')))
      .join(' ');
    // An entry is dropped before a term is, since the remaining entries depend on the terms.
    return text
      ? [{ text: `• ${text}`, weight: at === 0 ? WEIGHT.subject : WEIGHT.term - 0.5, block: 1 }]
      : [];
  });
  const around = (details: string[], block: number) =>
    punctuated(details, { ...first, kind: 'offer' }, language).map((text) => ({
      text,
      weight: weightOf(text, first),
      block,
    }));
  return [
    ...around(shared.filter(isAbove), 0),
    ...entries,
    ...around(
      shared.filter((detail) => !isAbove(detail)),
      2,
    ),
  ];
}

export function bodyLines(topics: [Topic, ...Topic[]], language: Language, emoji: string): BodyLine[] {
  return topics.length > 1 ? linesOfList(topics, language) : linesOfOne(topics[0], language, emoji);
}

export function joinLines(lines: BodyLine[], { kind }: Topic): string {
  const blocks = [0, 1, 2].map((block) =>
    lines.filter((line) => line.block === block).map(({ text }) => text),
  );
  const isProse = IN_PROSE.has(kind) && lines.length <= 4 && !lines.some(({ text }) => text.startsWith('•'));
  return blocks
    .map((block) => block.join(isProse ? ' ' : '\n'))
    .filter(Boolean)
    .join('\n\n');
}
