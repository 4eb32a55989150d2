import { hashOf, join, NOTHING, type Seen } from './seen.ts';

// What the weights are learned for. After any change in this folder, run `npm run train-reader`.

/** A feature is known by a hash of its value and its place in the list, in this many digits of base 36. */
export const KEY_LENGTH = 4;
export const KEYS = 36 ** KEY_LENGTH;

const keyed = (features: number[], from = 0) =>
  features.map((feature, place) => Math.abs(join(from + place, feature)) % KEYS);
const bucket = (length: number) => (length < 7 ? length : length < 10 ? 7 : length < 15 ? 8 : 9);
const chain = (traits: number[]) => traits.reduce((hash, trait) => join(hash, trait), 0);

/** Of the gap before the word at `at`, which lies between `b` and `c`. */
export function ofGap(seen: Seen[], at: number): number[] {
  const near = (by: number) => (at + by < 0 ? NOTHING : (seen[at + by] ?? NOTHING));
  const [z, a, b, c, d, e] = [near(-3), near(-2), near(-1), near(0), near(1), near(2)];
  const priceIn = seen.slice(at, at + 5).findIndex(({ isPrice }) => isPrice);
  const verbIn = seen.slice(at, at + 4).findIndex(({ isVerb }) => isVerb);
  return keyed([
    0,
    a.word,
    b.word,
    c.word,
    d.word,
    join(a.word, b.word),
    join(b.word, c.word),
    join(c.word, d.word),
    join(b.word, c.kind),
    join(b.kind, c.word),
    join(c.word, d.kind),
    join(a.kind, b.word),
    join(c.kind, d.word),
    join(a.word, b.kind),
    b.role,
    c.role,
    join(b.role, c.role),
    join(a.role, b.role),
    join(c.role, d.role),
    join(a.kind, b.kind, c.kind),
    join(b.kind, c.kind, d.kind),
    join(c.kind, d.kind, e.kind),
    join(z.kind, a.kind, b.kind),
    a.edge,
    b.edge,
    c.edge,
    d.edge,
    join(b.ends, c.opens),
    join(b.ends, c.kind),
    join(c.opens, b.kind),
    join(c.opens, d.kind),
    join(b.ends, a.kind),
    join(b.named, c.named, d.named),
    b.tail,
    c.tail,
    c.head,
    b.mark,
    b.mark && join(b.mark, c.kind),
    b.mark && join(b.mark, b.kind),
    join(a.mark, b.mark, c.mark, d.mark),
    join(b.capital, c.capital, c.named),
    join(priceIn, b.kind),
    join(verbIn, b.kind),
    join(verbIn, c.kind),
    join(b.part, c.part),
    join(a.part, b.part, c.part),
    join(b.part, c.part, d.part),
    join(c.part, d.part, e.part),
    join(a.part, b.part, c.part, d.part),
  ]);
}

/** Of the words from `from` up to `to`, taken as one statement. */
export function ofStretch(seen: Seen[], from: number, to: number): number[] {
  const own = seen.slice(from, to);
  const [first, second, last] = [own[0] ?? NOTHING, own[1] ?? NOTHING, own.at(-1) ?? NOTHING];
  const [before, next] = [from > 0 ? (seen[from - 1] ?? NOTHING) : NOTHING, seen[to] ?? NOTHING];
  let [prices, verbs, subjects, joints, orders] = [0, 0, 0, 0, 0];
  const outline: number[] = [];
  for (const word of own) {
    if (word.isPrice && prices < 2) prices += 1;
    if (word.isVerb && verbs < 2) verbs += 1;
    if (word.isSubject && subjects < 2) subjects += 1;
    if (word.isJoint && joints < 2) joints += 1;
    if (word.isOrder && orders < 2) orders += 1;
    if (word.part !== outline.at(-1)) outline.push(word.part);
  }
  const [size, short] = [bucket(own.length), Math.min(own.length, 4)];
  const clause = join(verbs, subjects, joints, orders);
  const [isFirst, isLast, followsPrice] = [
    Number(from === 0),
    Number(next === NOTHING),
    Number(before.isPrice),
  ];
  const features = [
    join(size, isFirst, isLast),
    join(size, first.role),
    join(size, last.role),
    join(short, first.word),
    join(size, prices, verbs),
    clause,
    join(clause, first.kind),
    join(verbs, prices, first.word),
    join(verbs, prices, next.kind),
    join(prices, followsPrice, last.kind, short),
    join(first.kind, last.kind),
    join(first.word, last.kind),
    join(first.kind, second.kind, verbs),
    join(first.kind, next.kind),
    own.length > 4 ? 0 : chain(own.map(({ kind }) => kind)),
    own.length > 2 ? 0 : join(first.word, second.word),
    own.length > 2 ? 0 : join(first.edge, second.edge),
    outline.length > 6 ? 0 : chain(outline),
    chain(outline.slice(0, 3)),
    chain(outline.slice(-3)),
    join(chain(outline.slice(-2)), next.part, verbs),
    join(before.part, chain(outline.slice(0, 2)), prices),
    join(Math.min(verbs + orders, 2), next.part, (seen[to + 1] ?? NOTHING).part),
    join(prices, size, followsPrice, isLast),
  ];
  return keyed(features, 100);
}

/** Of the gap before the word at `at`, within one statement. A list shows itself by the "and" ahead. */
export function ofComma(seen: Seen[], at: number): number[] {
  const and = seen.slice(at, at + 7).findIndex(({ isAnd }) => isAnd);
  const [first, last, next] = [seen[0] ?? NOTHING, seen[at - 1] ?? NOTHING, seen[at] ?? NOTHING];
  const features = [
    join(and, Number(last.kind === next.kind), Number(next.kind === seen[at + and + 1]?.kind)),
    join(and, last.role),
    join(and, next.role),
    join(and, last.ends, next.ends),
    join(first.word, next.kind),
    join(first.kind, next.kind),
    join(bucket(at), last.kind),
    join(bucket(seen.length - at), next.kind),
  ];
  return ofGap(seen, at).concat(keyed(features, 100));
}

/** Of the word at `at`, within one statement, whatever capitals were typed. */
export function ofName(seen: Seen[], at: number): number[] {
  const near = (by: number) => seen[at + by] ?? NOTHING;
  const [a, b, own, c, d] = [near(-2), near(-1), near(0), near(1), near(2)];
  // The letters of an unknown word hint at whether it is English.
  const pairs = own.isKnown ? [] : Array.from(own.plain, (_, from) => own.plain.slice(from, from + 2));
  return keyed([
    0,
    own.word,
    join(own.named, own.kind),
    b.word,
    c.word,
    join(own.named, b.word),
    join(own.named, c.word),
    join(a.word, b.word),
    join(own.named, a.word),
    join(own.named, b.role),
    join(own.named, c.role),
    join(b.kind, c.kind),
    join(a.kind, b.role),
    join(c.role, d.kind),
    join(own.named, own.kind, b.role),
    join(own.named, own.kind, c.role),
    join(b.named, own.named, c.named),
    join(b.word, own.word),
    join(own.word, c.word),
    own.head,
    own.tail,
  ]).concat(pairs.flatMap((pair) => keyed([hashOf(pair)], 100)));
}
