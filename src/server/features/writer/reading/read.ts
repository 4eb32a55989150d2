import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Brief } from '../../../../domain/planning/brief.ts';
import { withoutHashtags, wordsOf, TAG_WORD } from '../../../../domain/text/words.ts';
import { pattern, PHONE } from '../../../../domain/writing/patterns.ts';
import { sentencesOf } from '../../../../domain/writing/sentences.ts';
import { MAX_TOPICS, type Topic, type TopicKind } from '../../../../domain/writing/topic.ts';
import { badInput } from '../../../infra/errors.ts';
import { placesIn, tidyWords } from '../tidy.ts';
import { kindOf, lastDay } from './kinds.ts';
import { asksForKnowledge, ownTip } from './knowledge.ts';
import { STILL_AN_ORDER, withoutOrders } from './orders.ts';
import { readFacts, readMessage } from './read-news.ts';
import { readOffers, type Part } from './read-offers.ts';
import { REMARK } from './remarks.ts';
import { split, type Piece } from './split.ts';
import { withoutShouting } from './statement.ts';

const NEEDS_MODEL =
  'This asks for tips or ideas that only an AI can write. Connect one, or type out what you want to say and we will make a post of it.';
const QUESTIONS = {
  no_topic:
    'What should the post say? Name a product and its price, or type your news as customers should read it.',
  order: 'What exactly should your customers read? Type the message itself, as you would say it to them.',
  too_much: `One plan takes up to ${MAX_TOPICS} things to post about. Which of these should come first?`,
};
const MAX_WORDS = 500;
const MAX_STATEMENTS = 2.5 * MAX_TOPICS;

const A_PLACE =
  /^(?:find us|visit us|(?:we are )?located|location|venue|we are(?= at)|tuko(?! na)|tupo|tunapatikana|mahali)(?: (?:at|in|on))?:? (.{3,80}?)(?:,? (?:(?:ama|au|or|and|na) )?(?:call|whatsapp|text|piga|\w+cheki|\w+pigie|kila|every|from|kuanzia|0[17]\d)\w*\b.*)?\.?$/i;
/** A long phrase is not just a place: it has run on into something else. */
const isPlace = (words: string | undefined) =>
  words !== undefined && words.split(' ').length <= 4 && placesIn(words).length > 0;
const SAYS_NOTHING =
  /^(?:(?:my|our|the|a|an|this|it|something|business|biz|shop|page|products?|services?|stuff|things|please|pls|hi|hello|hey|today|anything|biashara|yangu)\b\W*)*$/i;

type Request = Pick<Brief, 'instruction' | 'day' | 'postType'>;

type Reading = Topic[] | 'needs_model' | keyof typeof QUESTIONS;

const HASHTAGS = new RegExp(String.raw`(?: ?#(?=[\p{L}_])${TAG_WORD})+ ?`, 'gu');

/** The topics of a brief, or the reason why it has none. `known` is its kind, if that is settled. */
export async function understand(
  { instruction, day, postType }: Request,
  known?: TopicKind,
): Promise<Reading> {
  const typed = withoutShouting(instruction)
    .replace(/[^\S\n]+/g, ' ')
    .replace(HASHTAGS, (tags, at: number, all: string) =>
      /^$|^\n/.test(all.slice(at + tags.length)) ? '' : tags,
    )
    .trim();
  const tip = ownTip(typed);
  const message = withoutOrders(tip ?? typed);
  if (tip === undefined && asksForKnowledge(typed, message)) return 'needs_model';

  if (sentencesOf(message).length > MAX_STATEMENTS || message.split(' ').length > MAX_WORDS)
    return 'too_much';
  const all = await split(message);
  if (all.length > MAX_STATEMENTS) return 'too_much';
  // An order that follows the message and holds no figure can go. Any other might hold a part of it.
  const isAside = (text: string, at: number) =>
    REMARK.test(text) ||
    (at > 1 && STILL_AN_ORDER.test(text) && !/\d|^(?:tell|inform|remind|announce)/i.test(text));
  const pieces = all.filter(({ text }, at) => !isAside(tidyWords(text), at));
  const tidied = pieces.map(({ text }) => tidyWords(text));
  if (SAYS_NOTHING.test(wordsOf(withoutHashtags(tidied.join(' '))).join(' '))) return 'no_topic';
  if (tidied.some((text) => STILL_AN_ORDER.test(text))) return 'order';

  await yieldToEventLoop();
  const kind = known ?? (tip === undefined ? kindOf(tidied.join('\n'), day, postType) : 'advice');
  await yieldToEventLoop();
  const parts = partsOf(pieces, kind, day);
  await yieldToEventLoop();
  if (parts.length > MAX_TOPICS) return 'too_much';
  return parts.map(({ name, price, details, pieces: own }) => {
    const ownKind = parts.length > 1 && kind === 'event' ? 'notice' : kind;
    return {
      kind: ownKind,
      name,
      price,
      date: lastDay(ownKind, [price, ...details], day)?.date ?? null,
      place: details.map((detail) => A_PLACE.exec(detail)?.[1]?.replace(/[:,]$/, '')).find(isPlace) ?? '',
      phone: pattern(PHONE).exec(details.join('\n'))?.[0] ?? '',
      details,
      words: parts.length === 1 ? instruction.trim() : own.map(({ text }) => text).join('\n'),
    };
  });
}

function partsOf(pieces: Piece[], kind: TopicKind, day: string): Part[] {
  if (kind === 'offer') return readOffers(pieces, day);
  const facts = kind === 'notice' || kind === 'event' ? readFacts(pieces, kind, day) : undefined;
  return facts ?? [readMessage(pieces, kind, day)];
}

export async function readTopics(brief: Request): Promise<Topic[]> {
  const topics = await understand(brief);
  if (topics === 'needs_model') throw badInput('needs_model', NEEDS_MODEL);
  if (typeof topics === 'string') throw badInput('unclear', QUESTIONS[topics]);
  return topics;
}
