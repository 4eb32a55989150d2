import { z } from 'zod';
import { wordsOf } from '../../../../domain/text.ts';
import { findFigures } from '../../../../domain/writing/figures.ts';
import type { Commission } from '../../../../domain/writing/idea.ts';
import { BLANK_TOPIC, MAX_TOPICS, TOPIC_KINDS, type TopicKind } from '../../../../domain/writing/topic.ts';
import type { Media } from '../../media/media.ts';
import { locateDays, meansAnyDay } from '../days.ts';
import { pricesIn, spellPrice } from '../prices.ts';
import { tidyName } from '../tidy.ts';
import type { Reading } from '../writer.ts';
import { ask, looseList, looseText, type Model } from './ask.ts';
import { lines, quotedNote, spelt, systemPrompt } from './prompts.ts';
import { splitNote } from './split-note.ts';

const MOST_NAME_WORDS = 8;
const TOKENS_PER_TOPIC = 40;
const NAMED_KINDS: TopicKind[] = ['offer', 'event', 'hiring'];
const DATED_KINDS: TopicKind[] = ['offer', 'event', 'hiring', 'notice'];

const answered = z.object({
  kind: z.enum(TOPIC_KINDS).catch('notice'),
  name: looseText,
  price: looseText,
  photos: z.array(z.int()).catch([]),
});
export type Answered = z.output<typeof answered>;

/** The model says what the topics are. Each fact is then taken from the brief itself, so none can be made up. */
export async function readBrief(model: Model, commission: Commission, photos: Media[]): Promise<Reading[]> {
  const { instruction, day } = commission.brief;
  const note = spelt(instruction);
  const images = await model.look(photos);
  const fields = { name: z.string(), kind: z.enum(TOPIC_KINDS), price: z.string() };
  const { json } = await ask(model, {
    name: 'topics',
    shape: z.object({
      topics: z.array(z.object(images.length > 0 ? { ...fields, photos: z.array(z.number()) } : fields)),
    }),
    system: systemPrompt(commission),
    user: lines(
      quotedNote(note),
      'What is it about? Give one topic, or one for each product of a price list or each separate announcement.',
      'name: the thing, in a few words copied from the note. price: copied, or "".',
      'kind: offer (for sale or rent), event (to attend), notice, hiring, thanks, apology, introduction (who we are), advice (asks for tips).',
      images.length > 0 && 'photos: the numbers, from 1, of the attached photos that surely show it.',
      !model.isSlow && 'Shape: {"topics":[{"name","kind","price"}]}',
    ),
    images,
    temperature: 0,
    maxTokens: TOKENS_PER_TOPIC * Math.min(MAX_TOPICS, 3 + Math.ceil(note.length / 20)),
  });

  const said = looseList('topics', answered, json)
    .slice(0, MAX_TOPICS)
    .map((topic) => inNote(topic, note));
  const phone = findFigures(note).find(({ kind }) => kind === 'phone')?.text ?? '';
  const parts = splitNote(note, said);
  const owners = (photo: number) => parts.filter(({ topic }) => topic.photos.includes(photo)).length;
  return parts.map(({ topic, own, words }) => {
    const { kind } = topic;
    const name = NAMED_KINDS.includes(kind) ? tidyName(topic.name) : '';
    return {
      ...BLANK_TOPIC,
      kind,
      name,
      price: kind === 'offer' || kind === 'event' ? topic.price : '',
      date: DATED_KINDS.includes(kind) ? lastDay(kind, kind === 'offer' ? words : own, day) : null,
      phone,
      words,
      mediaIds:
        images.length === photos.length
          ? topic.photos.flatMap((photo) => (owners(photo) === 1 ? (photos[photo - 1]?.id ?? []) : []))
          : [],
    };
  });
}

/** Without a name that has a word of its own, or a price that is not the note's. */
function inNote(topic: Answered, note: string): Answered {
  const known = new Set(wordsOf(note).map(stemOf));
  const words = wordsOf(topic.name);
  const isCopied = words.length <= MOST_NAME_WORDS && words.every((word) => known.has(stemOf(word)));
  const [sum] = pricesIn(spellPrice(topic.price));
  const price = pricesIn(note).find((given) => spellPrice(given) === spellPrice(sum ?? '')) ?? '';
  return {
    ...topic,
    name: isCopied && pricesIn(topic.name).length === 0 ? topic.name : '',
    price: withTerms(price, note),
  };
}

const stemOf = (word: string) => word.replace(/s$/, '');

/** "KES 500" alone would mislead where the note says "from KES 500 per seat". */
function withTerms(sum: string, note: string): string {
  if (!sum) return '';
  const around = new RegExp(
    String.raw`(?:(?:from|kuanzia) )?${sum.replace(/[^\w ,]/g, '.')}(?![,.]?\d)(?: (?:each|(?:per|kila) \p{L}+|a (?:day|night|week|month|kilo)))?`,
    'iu',
  );
  return around.exec(note)?.[0].replace(/^From/, 'from') ?? sum;
}

const ENDS = /\b(?:ends?|until|till|through|to|by|before|hadi|mpaka|mwisho)(?: on)? $/i;
const ONLY = /^(?:today|tonight|leo|this weekend)/i;

/** An offer's date must be its end, and no day of delivery. */
function lastDay(kind: TopicKind, words: string, saidOn: string): string | null {
  const days = locateDays(words, saidOn).filter(
    (named) =>
      named.date >= saidOn &&
      !named.isStart &&
      !meansAnyDay(words, named) &&
      (kind !== 'offer' ||
        ENDS.test(words.slice(0, named.at)) ||
        ONLY.test(named.words) ||
        /\d ?(?:[-–]|to) ?\d/.test(named.words)),
  );
  return (
    days
      .map(({ date }) => date)
      .toSorted()
      .at(-1) ?? null
  );
}
