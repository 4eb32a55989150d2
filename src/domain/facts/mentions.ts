import { overlap, type Span } from './passage.ts';
import type { Named } from './stated.ts';

export interface Mention extends Span {
  id: string;
  /** It is the name's hashtag. */
  isTag: boolean;
}

const WORD = /[\p{L}\p{M}]+|\p{N}+/gu;
const WITHIN_A_NAME = /^[ '’&().,/+-]{0,3}$/;

// A change of price reads the same names and passages many times over.
const RECENT_TEXTS = 32;
const recent = new Map<string, (Span & { key: string })[]>();

function wordsIn(text: string) {
  const words =
    recent.get(text) ??
    [...text.matchAll(WORD)].map(({ 0: word, index: at }) => ({
      key: word.toLowerCase().normalize('NFC'),
      at,
      end: at + word.length,
    }));
  if (recent.size >= RECENT_TEXTS) recent.clear();
  recent.set(text, words);
  return words;
}

const singular = (key: string) => (key.length > 3 && key.endsWith('s') ? key.slice(0, -1) : key);

/** Finds names whatever their case, spacing or plural. The longest wins, so "Chocolate cake" is no "Cake". */
export function nameFinder(named: Named[]): (text: string) => Mention[] {
  const ids = new Map<string, string>();
  const beginnings = new Set<string>();
  for (const { id, name } of named) {
    let key = '';
    for (const word of wordsIn(name)) beginnings.add((key += word.key));
    if (/\p{L}/u.test(key) && !ids.has(singular(key))) ids.set(singular(key), id);
  }

  return (text) => {
    const words = ids.size > 0 ? wordsIn(text) : [];
    const found: Mention[] = [];
    for (const [first, { at }] of words.entries()) {
      if (at < (found.at(-1)?.end ?? 0)) continue;
      let longest: Mention | undefined;
      for (let [next, key] = [first, '']; ; next += 1) {
        const [word, following] = [words[next], words[next + 1]];
        if (!word) break;
        key += word.key;
        const id = ids.get(singular(key));
        if (id) longest = { id, at, end: word.end, isTag: text[at - 1] === '#' };
        if (!beginnings.has(key) || !WITHIN_A_NAME.test(text.slice(word.end, following?.at))) break;
      }
      if (longest) found.push(longest);
    }
    return found;
  };
}

const finders = new WeakMap<Named[], ReturnType<typeof nameFinder>>();

/** Where a text names the post's own subjects, or anything else that the workspace sells. */
export function locateMentions(text: string, subjects: Named[], catalogue: Named[]): Mention[] {
  const findAny = finders.get(catalogue) ?? nameFinder(catalogue);
  finders.set(catalogue, findAny);
  const own = nameFinder(subjects)(text);
  const others = findAny(text).filter((other) =>
    own.every((one) => !overlap(one, other) || other.end - other.at > one.end - one.at),
  );
  return [...own.filter((one) => !others.some((other) => overlap(one, other))), ...others].toSorted(
    (a, b) => a.at - b.at,
  );
}

/** Adds "heels" for "Red heels", where the whole name is nowhere and no other subject has that word. */
export function withShortNames(text: string, subjects: Named[], whole: Mention[]): Mention[] {
  const keysOf = ({ name }: Named) => wordsIn(name).map(({ key }) => singular(key));
  const short = subjects.flatMap((subject) => {
    const noun = keysOf(subject).findLast((key) => /^\p{L}{3,}$/u.test(key));
    const isShared = subjects.some((other) => other.id !== subject.id && keysOf(other).includes(noun ?? ''));
    const isNamed = whole.some(({ id, isTag }) => id === subject.id && !isTag);
    return noun && !isShared && !isNamed ? [{ id: subject.id, name: noun }] : [];
  });
  const found = nameFinder(short)(text).filter((one) => !whole.some((other) => overlap(one, other)));
  return [...whole, ...found].toSorted((a, b) => a.at - b.at);
}
