import {
  KEY_LENGTH,
  ofComma,
  ofGap,
  ofName,
  ofStretch,
} from '../../src/server/features/writer/reading/learned/features.ts';
import { chancesOf } from '../../src/server/features/writer/reading/learned/lattice.ts';
import { STEP, type Weights } from '../../src/server/features/writer/reading/learned/model.ts';
import { see, type Seen } from '../../src/server/features/writer/reading/learned/seen.ts';
import type { Brief } from './corpus.ts';
import { habitsOf, tally } from './habits.ts';

const ROUNDS = 8;
const RATE = 0.07;
/** Pulls each weight towards nothing, so that only those that earn their place are kept. */
const SHRINK = 1.2;
/** A feature that is met less often is ignored. */
const MIN_COUNT = 3;
/** The largest weights that are kept, which holds the file under 400 kB. */
const KEPT = { breaks: 58_000, marks: 7000 };
const MAX_STATEMENT = 32;

interface Lesson {
  seen: Seen[];
  marked: boolean[];
}

const inSteps = (weight: number) => Math.max(-127, Math.min(127, Math.round(weight / STEP)));

function pack(entries: [key: string, value: string | number][], between: string): Record<string, string> {
  const table: Record<string, string[]> = {};
  for (const [key, value] of entries) (table[value] ??= []).push(key);
  return Object.fromEntries(
    Object.entries(table).map(([value, keys]) => [value, keys.toSorted().join(between)]),
  );
}

/** Weights that learn by "follow the regularised leader", which leaves most of them at nothing. */
function learner() {
  const ids = new Map<number, number>();
  const [weights, pulls, squares, counts]: number[][] = [[], [], [], []];
  return {
    idsOf: (features: number[]) =>
      features.map((feature) => {
        let id = ids.get(feature);
        if (id === undefined) ids.set(feature, (id = ids.size));
        if (id === weights.length) for (const list of [weights, pulls, squares, counts]) list.push(0);
        counts[id] += 1;
        return id;
      }),
    score: (own: number[]) => own.reduce((sum, id) => sum + weights[id], 0),
    correct: (own: number[], error: number) => {
      if (Math.abs(error) < 0.001) return;
      for (const id of own) {
        if (counts[id] < MIN_COUNT) continue;
        const [before, after] = [Math.sqrt(squares[id]), Math.sqrt((squares[id] += error ** 2))];
        pulls[id] += error - ((after - before) / RATE) * weights[id];
        weights[id] =
          (-Math.sign(pulls[id]) * Math.max(0, Math.abs(pulls[id]) - SHRINK) * RATE) / (0.5 + after);
      }
    },
    table: (kept: number) =>
      pack(
        [...ids]
          .filter(([, id]) => Math.abs(weights[id]) > STEP / 2)
          .toSorted(([, a], [, b]) => Math.abs(weights[b]) - Math.abs(weights[a]))
          .slice(0, kept)
          .map(([key, id]) => [key.toString(36).padStart(KEY_LENGTH, '0'), inSteps(weights[id])]),
        '',
      ),
  };
}

/** Every lesson once in each round, in an order that is mixed but always the same. */
function* rounds<T>(lessons: T[]): Generator<T> {
  let seed = 1;
  for (let round = 0; round < ROUNDS; round += 1)
    yield* lessons
      .map((lesson) => ({ lesson, key: (seed = (seed * 48271) % 2147483647) }))
      .toSorted((a, b) => a.key - b.key)
      .map(({ lesson }) => lesson);
}

/** Logistic regression, word by word. */
function learnMarks(lessons: Lesson[], featuresOf: typeof ofName, from: number) {
  const { idsOf, score, correct, table } = learner();
  const cases = lessons.flatMap(({ seen, marked }) =>
    marked.map((isMarked, at) => ({ isMarked, ids: idsOf(featuresOf(seen, at)) })).slice(from),
  );
  for (const { ids, isMarked } of rounds(cases))
    correct(ids, 1 / (1 + Math.exp(-score(ids))) - Number(isMarked));
  return table(KEPT.marks);
}

/** A semi-Markov conditional random field, which weighs whole statements as well as the gaps between them. */
function learnBreaks(lessons: Lesson[]) {
  const { idsOf, score, correct, table } = learner();
  const sentences = lessons.map(({ seen, marked }) => {
    const stretches = seen.flatMap((_, last) => {
      const to = last + 1;
      const start = Math.max(0, marked.lastIndexOf(true, last));
      const isEnd = marked[to] ?? true;
      return [...seen.keys()]
        .slice(Math.min(start, Math.max(0, to - MAX_STATEMENT)), to)
        .filter((from) => to - from <= 8 || marked.slice(from + 1, to).filter(Boolean).length < 3)
        .map((from) => ({
          from,
          to,
          score: 0,
          isRight: isEnd && from === start,
          ids: idsOf(ofStretch(seen, from, to)),
        }));
    });
    return { stretches, gaps: seen.map((_, at) => (at > 0 ? idsOf(ofGap(seen, at)) : [])) };
  });
  for (const { stretches, gaps } of rounds(sentences)) {
    const [scores, errors] = [gaps.map(score), gaps.map(() => 0)];
    for (const stretch of stretches) stretch.score = scores[stretch.from] + score(stretch.ids);
    for (const [at, chance] of chancesOf(stretches, gaps.length).entries()) {
      const { from, ids, isRight } = stretches[at];
      correct(ids, chance - Number(isRight));
      errors[from] += chance - Number(isRight);
    }
    for (const [at, ids] of gaps.entries()) correct(ids, errors[at]);
  }
  return table(KEPT.breaks);
}

export function learn(briefs: Brief[]): Weights {
  const all = tally(briefs);
  const lessons = (mark: 'breaks' | 'commas' | 'names') =>
    briefs.flatMap((brief) => {
      const own = tally([brief]);
      const habits = (plain: string) => habitsOf(all.get(plain), own.get(plain));
      return brief[mark].map(({ words, marked }) => ({ seen: see(words, habits), marked }));
    });
  return {
    breaks: learnBreaks(lessons('breaks')),
    commas: learnMarks(lessons('commas'), ofComma, 1),
    names: learnMarks(lessons('names'), ofName, 0),
    habits: pack(
      [...all].map(([word, own]) => [word, habitsOf(own) ?? '']),
      ' ',
    ),
  };
}
