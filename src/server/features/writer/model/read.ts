import { z } from 'zod';
import { findDays } from '../../../../domain/facts/days.ts';
import { pricesIn, spellPrice } from '../../../../domain/facts/prices.ts';
import { wordsOf } from '../../../../domain/text/words.ts';
import { findFigures } from '../../../../domain/writing/figures.ts';
import type { WriterInput } from '../../../../domain/writing/idea.ts';
import { BLANK_TOPIC, MAX_TOPICS, TOPIC_KINDS, type TopicKind } from '../../../../domain/writing/topic.ts';
import type { Media } from '../../media/media.ts';
import { understand } from '../reading/read.ts';
import { statementsIn } from '../reading/statements.ts';
import { tidyName, tidyWords } from '../tidy.ts';
import type { Reading } from '../writer.ts';
import { ask, looseList, looseText, type Model } from './ask.ts';
import { lines, quotedNote, spelt, systemPrompt } from './prompts.ts';

const MOST_NAME_WORDS = 10;
const TOKENS_PER_TOPIC = 80;
const KINDS =
  'offer (sells or rents something), event (invites to a gathering), hiring (a job), thanks, apology, introduction (who we are), advice (asks for tips, answers or motivation), notice (other news)';

export const readBrief = (model: Model, input: WriterInput, photos: Media[]): Promise<Reading[]> =>
  model.isSmall ? readKind(model, input) : readTopics(model, input, photos);

/** A small model that is asked for topics makes them up. So rules find the fields, and it settles the kind where they cannot. */
async function readKind(model: Model, input: WriterInput): Promise<Reading[]> {
  const { brief } = input;
  const fields = await understand(brief);
  if (fields === 'needs_model') return [await wholeBrief(input, 'advice')];
  // "Notice" is the rules' default for whatever they cannot classify.
  if (typeof fields !== 'string' && (fields.length > 1 || fields[0]?.kind !== 'notice')) return fields;

  const shape = z.object({ kind: z.enum(TOPIC_KINDS) });
  const { json } = await ask(model, {
    name: 'kind',
    shape,
    system: systemPrompt(input),
    user: lines(
      quotedNote(spelt(brief.instruction)),
      `Which kind of post does the owner want? ${KINDS}. Shape: {"kind"}`,
    ),
    temperature: 0,
    maxTokens: 20,
  });
  const kind = shape.safeParse(json).data?.kind ?? 'notice';
  const again = kind === 'advice' ? 'needs_model' : await understand(brief, kind);
  return typeof again === 'string' ? [await wholeBrief(input, kind)] : again;
}

const wholeBrief = async ({ brief }: WriterInput, kind: TopicKind): Promise<Reading> => ({
  ...BLANK_TOPIC,
  kind,
  phone: phoneIn(brief.instruction),
  details: kind === 'advice' ? [] : await statementsIn(brief.instruction),
  words: brief.instruction,
});

const phoneIn = (text: string) =>
  findFigures(tidyWords(text)).find(({ kind }) => kind === 'phone')?.text ?? '';

const answered = z.object({
  kind: z.enum(TOPIC_KINDS).catch('notice'),
  name: looseText,
  price: looseText,
  date: looseText,
  place: looseText,
  words: looseText,
  photos: z.array(z.int()).catch([]),
});

async function readTopics(model: Model, input: WriterInput, photos: Media[]): Promise<Reading[]> {
  const { instruction, day } = input.brief;
  const images = await model.look(photos);
  const text = z.string();
  const topic = z.object({
    kind: z.enum(TOPIC_KINDS),
    name: text,
    price: text,
    date: text,
    place: text,
    words: text,
    photos: z.array(z.number()),
  });
  const { json } = await ask(model, {
    name: 'topics',
    shape: z.object({ topics: z.array(topic) }),
    system: systemPrompt(input),
    user: lines(
      quotedNote(instruction),
      'List its topics: one, unless it has several products or announcements that could each be a post by itself.',
      `kind: ${KINDS}.`,
      'name: the product, event or job in a few of the note\'s words, spelt out, or "".',
      'Copy the rest from the note letter for letter, or give "". price: with its "from" or "each". date: the day of the event or deadline, or the last day of an offer. place: where it is. words: the stretch of the note that is about this topic alone.',
      `photos: ${images.length > 0 ? 'the numbers, from 1, of the attached photos that surely show it' : 'empty'}.`,
      'Shape: {"topics":[{"kind","name","price","date","place","words","photos"}]}',
    ),
    images,
    temperature: 0,
    maxTokens: TOKENS_PER_TOPIC * Math.min(MAX_TOPICS, 3 + Math.ceil(instruction.length / 20)),
  });

  // Every fact is then looked for in the brief itself, so none can be made up or moved to another product.
  const said = looseList('topics', answered, json).slice(0, MAX_TOPICS);
  const common = withoutParts(
    instruction,
    said.map(({ words }) => words),
  );
  if (said.length === 0 || (said.length > 1 && common === undefined))
    return [await wholeBrief(input, said[0]?.kind ?? 'notice')];
  // If the model missed a product, that product's words would appear in every other product's post.
  const byRules = said.length > 1 && pricesIn(common ?? '').length > 0 ? await understand(input.brief) : [];
  if (typeof byRules !== 'string' && byRules.length > said.length) return byRules;
  const isShownOnce = (photo: number) =>
    images.length === photos.length && said.filter((one) => one.photos.includes(photo)).length === 1;
  const readings = said.map(async ({ kind, name, price, date, place, words: own, photos: shown }) => {
    const words = said.length === 1 ? instruction : lines(own, common);
    const lastDay = findDays(date, day)
      .map((named) => named.date)
      .toSorted()
      .at(-1);
    const isDated = lastDay && lastDay >= day && findDays(words, day).some((named) => named.date === lastDay);
    return {
      kind,
      name: ['offer', 'event', 'hiring'].includes(kind) && isName(name, words) ? tidyName(name) : '',
      price: priceIn(price, said.length === 1 ? words : own),
      date: isDated ? lastDay : null,
      place: isName(place, words) ? tidyName(place) : '',
      phone: phoneIn(words),
      details: kind === 'advice' ? [] : await statementsIn(words),
      words,
      mediaIds: shown.filter(isShownOnce).flatMap((photo) => photos[photo - 1]?.id ?? []),
    };
  });
  return Promise.all(readings);
}

/** What the note says of all its topics. Undefined unless each part is there, apart from the others. */
function withoutParts(note: string, parts: string[]): string | undefined {
  let rest = note;
  for (const part of parts) {
    if (!part || !rest.includes(part)) return undefined;
    rest = rest.replace(part, '\n');
  }
  return lines(
    ...rest
      .split('\n')
      .map(
        (line) =>
          /[\p{L}\p{N}]/u.test(line) &&
          !/^\W*(?:and|na|n)\W*$/i.test(line) &&
          line.replace(/^[\s,;.]+|[\s,;]+$/g, ''),
      ),
  );
}

function isName(name: string, words: string): boolean {
  const stemsOf = (text: string) => wordsOf(text).map((word) => word.replace(/s$/, ''));
  const known = new Set(stemsOf(`${words} ${tidyWords(words)}`));
  const own = stemsOf(name);
  return (
    own.length > 0 &&
    own.length <= MOST_NAME_WORDS &&
    own.every((stem) => known.has(stem)) &&
    !/\bKES\b|\bksh/i.test(name)
  );
}

function priceIn(price: string, words: string): string {
  const given = new Set(pricesIn(words).map(spellPrice));
  const sums = pricesIn(spellPrice(price)).map(spellPrice);
  const isGiven = sums.length > 0 && sums.every((sum) => given.has(sum));
  const known = new Set(wordsOf(`${words} ${spelt(words)}`));
  return isGiven && wordsOf(price).every((word) => known.has(word)) ? spellPrice(tidyWords(price)) : '';
}
