import { z } from 'zod';
import { KEY_LENGTH, KEYS, ofComma, ofGap, ofName, ofStretch } from './features.ts';
import { chancesOf, type Stretch } from './lattice.ts';
import { see, type Habits } from './seen.ts';
import type { Word } from './words.ts';

/** Weights are kept as multiples of this, each in one byte. */
export const STEP = 0.05;
const table = z.record(z.string(), z.string());
/** For each weight, the features that have it. For each set of habits, the words. */
export const weightsFile = z.object({ breaks: table, commas: table, names: table, habits: table });
export type Weights = z.infer<typeof weightsFile>;

/** How likely a mark must be, since a wrong one costs more than a missing one. */
export const SURE = { beyondDoubt: 0.95, breaks: 0.72, listed: 0.5, commas: 0.9, names: 0.75 };
/** A gap that scores less is not worth weighing, and a statement passes over only so many that are. */
const HOPELESS = -2.5;
const MAX_PASSED = 8;

function scorer(packed: Record<string, string>) {
  const weights = new Int8Array(KEYS);
  for (const [steps, keys] of Object.entries(packed))
    for (let at = 0; at < keys.length; at += KEY_LENGTH)
      weights[Number.parseInt(keys.slice(at, at + KEY_LENGTH), 36)] = Number(steps);
  return (features: number[]) => {
    let sum = 0;
    for (const key of features) sum += weights[key] ?? 0;
    return STEP * sum;
  };
}

const logistic = (score: number) => 1 / (1 + Math.exp(-score));

/** Each method gives, word by word, the chance of its mark. A break or a comma goes before its word. */
export function modelOf(weights: Weights) {
  const [breaks, commas, names] = [scorer(weights.breaks), scorer(weights.commas), scorer(weights.names)];
  const known = new Map(
    Object.entries(weights.habits).flatMap(([own, words]) => words.split(' ').map((word) => [word, own])),
  );
  const habits: Habits = (plain) => known.get(plain);
  return {
    breaks(sentence: Word[]): number[] {
      const seen = see(sentence, habits);
      const starts = [0];
      const stretches: Stretch[] = [];
      for (let to = 1; to <= seen.length; to += 1) {
        const gap = to < seen.length ? breaks(ofGap(seen, to)) : 0;
        if (gap < HOPELESS) continue;
        for (const from of starts.slice(-MAX_PASSED))
          stretches.push({ from, to, score: gap + breaks(ofStretch(seen, from, to)) });
        starts.push(to);
      }
      const chances = chancesOf(stretches, seen.length);
      const opens = seen.map(() => 0);
      for (const [at, { from }] of stretches.entries()) opens[from] = (opens[from] ?? 0) + (chances[at] ?? 0);
      return opens.map((chance, at) => (at > 0 ? chance : 0));
    },
    commas(statement: Word[]): number[] {
      const seen = see(statement, habits);
      return seen.map((_, at) => (at > 0 ? logistic(commas(ofComma(seen, at))) : 0));
    },
    names(statement: Word[]): number[] {
      const seen = see(statement, habits);
      // A word that is known, but not as a name, is not weighed.
      return seen.map(({ mayBeName }, at) => (mayBeName ? logistic(names(ofName(seen, at))) : 0));
    },
  };
}
