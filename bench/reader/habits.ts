import type { Brief } from './corpus.ts';

const BEFORE_A_VERB = new Set("we i will can to please kindly you don't must should they".split(' '));
const BEFORE_A_NOUN = new Set('the a an our your my of for new free no'.split(' '));

type Tally = Record<'seen' | 'opens' | 'ends' | 'named' | 'verb' | 'noun', number>;
const blank = (): Tally => ({ seen: 0, opens: 0, ends: 0, named: 0, verb: 0, noun: 0 });

export function tally(briefs: Brief[]): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const { words, marked } of briefs.flatMap(({ names }) => names))
    for (const [at, { plain }] of words.entries()) {
      const own = tallies.get(plain) ?? blank();
      own.seen += 1;
      own.opens += Number(at === 0);
      own.ends += Number(at === words.length - 1);
      own.named += Number(marked[at]);
      own.verb += Number(BEFORE_A_VERB.has(words[at - 1]?.plain));
      own.noun += Number(BEFORE_A_NOUN.has(words[at - 1]?.plain));
      tallies.set(plain, own);
    }
  return tallies;
}

/** A word's habits, less what one brief adds, so that training meets unknown words as often as use does. */
export function habitsOf(all: Tally | undefined, less = blank()): string | undefined {
  const of = (key: keyof Tally) => (all?.[key] ?? 0) - less[key];
  if (of('seen') === 0) return undefined;
  const grade = (key: keyof Tally) =>
    [0.04, 0.12, 0.25, 0.45, 0.7].filter((step) => (of(key) + 0.3) / (of('seen') + 1.5) > step).length;
  const named = of('named') / of('seen');
  const verbal = of('verb') > of('noun') ? 'v' : of('noun') > 0 ? 'n' : '-';
  return `${grade('opens')}${grade('ends')}${named > 0.6 ? 2 : named > 0.05 ? 1 : 0}${verbal}`;
}
