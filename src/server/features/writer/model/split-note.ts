import { wordsOf } from '../../../../domain/text.ts';
import { pricesIn } from '../prices.ts';
import type { Answered } from './read.ts';

interface Part {
  topic: Answered;
  /** What the note says of this topic alone. */
  own: string;
  /** With what it says of them all. */
  words: string;
}

const PIECE_END = /[\n;]|,(?!\d{3})|[.!?](?= |$)/g;
const SIZES = /^(?: (?:each|per \p{L}+))?(?:,? sizes? \d+(?: ?(?:[-–]|to) ?\d+)?)?/iu;
const FEWEST_ANNOUNCEMENTS = 3;

/**
 * Cuts a note where each topic is named. A small model also splits what belongs together, so the note stays
 * whole unless it is plainly a list: of things that each have a price, or of announcements that each have a line.
 */
export function splitNote(note: string, topics: Answered[]): Part[] {
  const priced = topics.filter(({ kind, name, price }) => kind === 'offer' && name && price);
  const isPriceList = priced.length > 1;
  const isNews =
    topics.length >= FEWEST_ANNOUNCEMENTS &&
    topics.every(({ kind }) => ['notice', 'event', 'hiring'].includes(kind));
  const parts = isPriceList ? cutPriceList(note, priced) : isNews ? cutNews(note, topics) : undefined;
  if (parts) return parts;

  const [first = { kind: 'notice', name: '', price: '', photos: [] }] = priced.length > 0 ? priced : topics;
  const topic = isPriceList || isNews ? { ...first, name: '', price: '' } : first;
  return [{ topic: { ...topic, photos: [] }, own: note, words: note }];
}

/** Each name must come whole, straight before its price, and no other price may lie among them. */
function cutPriceList(note: string, topics: Answered[]): Part[] | undefined {
  const lower = note.toLowerCase();
  const starts: number[] = [];
  let end = 0;
  for (const { name, price } of topics) {
    const start = lower.indexOf(name.toLowerCase(), end);
    const priceAt = start < 0 ? -1 : lower.indexOf(price.toLowerCase(), start);
    if (
      priceAt < 0 ||
      pricesIn(note.slice(end, priceAt)).length > 0 ||
      !/\p{L}{3}/u.test(name.replace(/\b(?:size|month|week|day|old)s?\b/gi, ''))
    )
      return undefined;
    starts.push(start);
    end = priceAt + price.length;
  }
  return partsAt(note, topics, starts, end + (SIZES.exec(note.slice(end))?.[0].length ?? 0));
}

function cutNews(note: string, topics: Answered[]): Part[] | undefined {
  const breaks = /\n.*\n/.test(note) ? /\n/g : PIECE_END;
  const edges = [0, ...[...note.matchAll(breaks)].map(({ index }) => index + 1), note.length + 1];
  const pieces = edges.slice(0, -1).map((start, at) => ({
    start,
    end: (edges[at + 1] ?? 0) - 1,
    words: new Set(wordsOf(note.slice(start, edges[at + 1]))),
  }));
  const found = new Map<(typeof pieces)[number], Answered>();
  for (const topic of topics) {
    const piece = pieces.find(
      (one) => !found.has(one) && topic.name && wordsOf(topic.name).every((word) => one.words.has(word)),
    );
    if (piece) found.set(piece, topic);
  }
  const inOrder = [...found].toSorted(([a], [b]) => a.start - b.start);
  if (inOrder.length < FEWEST_ANNOUNCEMENTS) return undefined;
  return partsAt(
    note,
    inOrder.map(([, topic]) => topic),
    inOrder.map(([{ start }]) => start),
    note.length,
  );
}

function partsAt(note: string, topics: Answered[], starts: number[], end: number): Part[] {
  const trimmed = (words: string) => words.replace(/^[\s,;:.•*-]+|[\s,;•*-]+$/g, '');
  const [head, tail] = [note.slice(0, starts[0]), note.slice(end)].map(trimmed);
  return topics.map((topic, at) => {
    const own = trimmed(note.slice(starts[at], starts[at + 1] ?? end));
    return { topic, own, words: [head, own, tail].filter(Boolean).join('\n') };
  });
}
