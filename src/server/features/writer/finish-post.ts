import type { Brand } from '../../../domain/brand/brand.ts';
import { pricesIn } from '../../../domain/facts/prices.ts';
import type { Network } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { DEFAULT_CTA } from '../../../domain/planning/brief.ts';
import { distinct, hashtagsMissingFrom, toHashtag } from '../../../domain/text/hashtags.ts';
import { findHashtags, wordsOf } from '../../../domain/text/words.ts';
import { inputForIdea, type WriterInput } from '../../../domain/writing/idea.ts';
import { LINK, pattern, PHONE } from '../../../domain/writing/patterns.ts';
import type { Topic } from '../../../domain/writing/topic.ts';
import { checkWithLink } from './check-with-link.ts';
import { inTone, pick, say, type Toned } from './line.ts';
import { placesIn } from './tidy.ts';
import type { Assignment } from './writer.ts';

const A_PHONE = pattern(PHONE);
const A_WAY_TO_ACT = pattern(
  String.raw`${PHONE}|${LINK}|\b(?:DM|inbox|comments?|(?:message|call|text|WhatsApp|visit|find) us|send us|tuandikie|tutumie|tupo|tuko|niko|kam|tunapatikana)\b`,
);
const A_WAY_TO_PAY = /\b(?:till|paybill|pochi)\b\D{0,12}\d{5}/i;

const DEFAULT_CALLS: Toned = {
  any: [],
  casual: [
    'Interested? Send us a message. | Tutumie ujumbe, tukuhudumie. | Interested? Tupate kwa DM.',
    'Send us a DM and we will sort you out. | Tuandikie, tutakuhudumia. | Tuma DM, we will sort you out.',
    'Message us to find out more. | Wasiliana nasi kwa ujumbe. | Karibu inbox, tuongee.',
  ],
  formal: [
    'Please send us a message to enquire. | Tafadhali tutumie ujumbe kwa maelezo zaidi. | Tafadhali send us a message to enquire.',
    'Enquiries are welcome by direct message. | Tunakaribisha maswali yako kwa ujumbe.',
  ],
  funny: [
    'Send us a DM. Our inbox gets lonely. | Tuandikie, hatuumi. | Tuma DM, inbox imeboeka.',
    'Send a DM, even if it just says "hi". | Tuma ujumbe, hata kama ni salamu tu. | Tuma DM, hata kama ni "sasa" tu.',
  ],
};

const WORDS = {
  contact: 'Contact: | Wasiliana nasi:',
  findUs: 'Find us: | Tunapatikana: | Tuko:',
  location: 'Location: | Mahali:',
  till: 'M-Pesa till: | Lipa na M-Pesa, till: | Lipa na M-Pesa, till:',
  paybill: 'M-Pesa paybill: | Lipa na M-Pesa, paybill: | Lipa na M-Pesa, paybill:',
  account: 'account | akaunti',
  apply: 'To apply, send us a message. | Kuomba kazi hii, tutumie ujumbe.',
};

const has = (text: string, words: string) =>
  ` ${wordsOf(text).join(' ')} `.includes(` ${wordsOf(words).join(' ')} `);
export const isAvoided = (text: string, { avoidWords }: Brand) => avoidWords.some((word) => has(text, word));
const digitsOf = (text: string) => text.replace(/\D/g, '');

/**
 * Adds what the body lacks, as far as the network has room: how to get in touch and pay, the call to action
 * and hashtags. The user's call to action is always added, so the result may be too long.
 */
export function finishPost(
  whole: WriterInput,
  assignment: Assignment,
  network: Network,
  body: string,
): string {
  const input = inputForIdea(whole, assignment);
  const { brief } = input;
  const saysCta = body.toLowerCase().includes(brief.cta.toLowerCase().replace(/[.!]+$/, ''));
  const cta = saysCta ? '' : brief.cta;
  const join = (lines: string[], tags: string[] = []) =>
    [body.trim(), lines.join('\n'), cta, tags.join(' ')].filter(Boolean).join('\n\n');
  const fits = (text: string) => checkWithLink(brief, network, text).length === 0;

  const lines: string[] = [];
  for (const line of closingLines(input, assignment, `${body}\n${cta}`))
    if (fits(join([...lines, line]))) lines.push(line);

  const room = Math.max(0, RULES[network].advisedHashtags - findHashtags(body).length);
  const wanted =
    brief.hashtags.length > 0 ? brief.hashtags : suggestHashtags(input, assignment).slice(0, room);
  const tags = assignment.topics[0].kind === 'apology' ? [] : hashtagsMissingFrom(join(lines), wanted);
  while (tags.length > 0 && !fits(join(lines, tags))) tags.pop();
  return join(lines, tags);
}

/** In order of importance. */
function closingLines({ brief, brand }: WriterInput, assignment: Assignment, text: string): string[] {
  const { topics, angle, phase, turn, variant } = assignment;
  const is = (...kinds: Topic['kind'][]) => topics.some(({ kind }) => kinds.includes(kind));
  if (phase === 'tease' || (angle === 'holiday' && !topics.some(({ name }) => name && has(text, name))))
    return [];
  const label = (key: keyof typeof WORDS, value: string) => `${say(WORDS[key], brief.language)} ${value}`;
  const typed = (field: 'phone' | 'place') => topics.map((topic) => topic[field]).find(Boolean) ?? '';
  const [phone, place] = [typed('phone'), typed('place')];
  const lines: string[] = [];

  if (phone && !digitsOf(text).includes(digitsOf(phone).slice(-9))) lines.push(label('contact', phone));
  if (!phone && brand.whatsapp && !A_PHONE.test(text) && !text.includes(brand.whatsapp) && !is('thanks'))
    lines.push(`WhatsApp: ${brand.whatsapp}`);
  if (place && !has(text, place) && !is('thanks', 'apology')) lines.push(label('location', place));
  // An event may be held elsewhere, and a notice may be of a move.
  if (!place && brand.place && !has(text, brand.place) && is('offer', 'introduction'))
    lines.push(label('findUs', brand.place));

  const canAct =
    A_WAY_TO_ACT.test([text, ...lines].join('\n')) || (brief.cta !== '' && brief.cta !== DEFAULT_CTA);
  const calls = inTone(DEFAULT_CALLS, brief.tone)
    .map((line) => say(line, brief.language))
    .filter((call) => !isAvoided(call, brand));
  if (!canAct && is('offer') && calls.length > 0) lines.push(pick(calls, turn + variant));
  else if (!canAct && is('hiring') && !/\b(?:apply|CVs?|bring|come|drop|walk|leta|fika)\b/i.test(text))
    lines.push(say(WORDS.apply, brief.language));

  const isPriced = topics.some(
    ({ kind, price }) => kind === 'offer' && (price !== '' || pricesIn(text).length > 0),
  );
  if (!isPriced || A_WAY_TO_PAY.test(`${text}\n${brief.instruction}`)) return lines;
  const account = brand.paybillAccount && `, ${label('account', brand.paybillAccount)}`;
  if (brand.till && !text.includes(brand.till)) lines.push(label('till', brand.till));
  else if (!brand.till && brand.paybill && !text.includes(brand.paybill))
    lines.push(label('paybill', brand.paybill + account));
  return lines;
}

/** Words that show a name to be a phrase, or too general to be looked for. */
const NO_TAG =
  /\d|\b(?:ofa|offers?|kutoka|from|ya|za|wa|la|cha|vya|na|kwa|and|with|for|of|the|our|per|to|in|on|at|new|mpya|mapya|sorry|all|only|prices?|bei|entry|fees?)\b|[^\p{L} '’-]|\b\p{L}\b/iu;

function suggestHashtags({ brand }: WriterInput, { topics, phase, angle }: Assignment): string[] {
  const [{ kind, place, details }] = topics;
  const isAboutIt = phase !== 'tease' && angle !== 'holiday' && (kind === 'offer' || kind === 'event');
  const names = isAboutIt && topics.length === 1 ? topics.map(({ name }) => name) : [];
  const things = names.filter((name) => !NO_TAG.test(name) && wordsOf(name).length <= 3 && name.length <= 24);
  const isLocal = isAboutIt || kind === 'hiring' || kind === 'introduction';
  const towns = isLocal ? placesIn([place, ...details, brand.place].join('\n')).slice(0, 1) : [];
  const keywords = [
    ...(kind === 'hiring' ? ['IkoKaziKE'] : []),
    ...things,
    brand.name.length <= 30 ? brand.name : '',
    ...towns.filter((town) => town !== 'CBD'),
  ];
  return distinct(
    keywords
      .filter((keyword) => !isAvoided(keyword, brand))
      .flatMap(
        (keyword) => toHashtag(keyword.replace(/^\p{Ll}(?!\p{Lu})/u, (first) => first.toUpperCase())) ?? [],
      ),
  );
}
