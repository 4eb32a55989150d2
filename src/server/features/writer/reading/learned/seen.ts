import { classOf } from './classes.ts';
import type { Word } from './words.ts';

/**
 * A word's habits in the training text, a character for each: how often it opens a statement, ends one,
 * is a name, and stands where a verb would. A word that was never seen has none.
 */
export type Habits = (plain: string) => string | undefined;

/** Classes that behave alike in a statement's outline. */
const PARTS = new Map(
  Object.entries({
    noun: 'x a er aje ni tion either unit site road ing span saa',
    plural: 's folk eithers',
    adjective: 'adj hue ous',
    name: 'place name title',
    verb: 'be aux does past',
    clause: 'tuna ime tuko',
    order: 'verb call njoo eni',
    preposition: 'prep kwa near',
    participle: 'ed done state',
    number: '0 1 000 hesabu',
    adverb: 'adv ly',
    when: 'DAY TIME',
  }).flatMap(([part, kinds]) => kinds.split(' ').map((kind) => [kind, part] as const)),
);
const EVERYDAY = new Set('adj adv verb does be aux past done state det prep near sub subj obj'.split(' '));
const VAGUE = new Set(['x', 'a', 's', 'er', 'aje', 'ni', 'ing', 'either']);

const stir = (hash: number, part: number) => Math.imul(hash ^ (hash >>> 15) ^ part, 0x2c1b3c6d);
export const join = (a: number, b: number, c = 0, d = 0): number =>
  stir(stir(stir(stir(1, a), b), c), d) >> 2;

export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at += 1) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >> 2;
}

/** What the features know of a word. Its traits are hashed, since joining numbers is much quicker than text. */
function seeWord({ typed, plain }: Pick<Word, 'typed' | 'plain'>, habits = '????') {
  const kind = classOf(plain);
  const [opens = '', ends = '', named = '', verbal = ''] = habits;
  const part = named === '2' ? 'name' : (PARTS.get(kind) ?? kind);
  return {
    plain,
    isKnown: named !== '?',
    mayBeName: named === '2' || (named !== '0' && !EVERYDAY.has(kind)),
    isPrice: kind === 'PRICE',
    isVerb: part === 'verb' || part === 'clause',
    isOrder: part === 'order',
    isSubject: kind === 'subj',
    isAnd: kind === 'and',
    isJoint: kind === 'and' || kind === 'sub',
    word: hashOf(plain),
    head: hashOf(plain.slice(0, 3)),
    tail: hashOf(plain.slice(-3)),
    kind: hashOf(kind),
    part: hashOf(part),
    /** Its class, with its habits if the class says little. */
    role: hashOf(VAGUE.has(kind) ? (named === '2' ? 'name' : kind + verbal) : kind),
    opens: hashOf(opens),
    ends: hashOf(ends),
    edge: hashOf(opens + ends),
    named: hashOf(named),
    mark: ',;:'.indexOf(typed.slice(-1)) + 1,
    capital: Number(/^\p{Lu}/u.test(typed)),
  };
}

export type Seen = ReturnType<typeof seeWord>;

/** Stands before the first word and after the last. */
export const NOTHING = seeWord({ typed: '^', plain: '^' }, '^^^^');

export const see = (words: Word[], habitsOf: Habits): Seen[] =>
  words.map((word) => seeWord(word, habitsOf(word.plain)));
