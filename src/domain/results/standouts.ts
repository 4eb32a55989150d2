import { mean, median, probit, variance } from 'simple-statistics';
import { groupBy } from '../group-by.ts';

export const MIN_POSTS = 20;
const MIN_GROUP = 5;
// The chance that luck alone names any group, however many are tried.
const FALSE_ALARM = 0.02;
// A smaller lead is not worth a change of habit, however certain.
const MIN_LIFT = 1.1;

/** One post on one account. */
export interface Outcome {
  postId: string;
  /** Outcomes are ranked only against those with the same audience. */
  audience: string;
  interactions: number;
}

export interface Ranking {
  /** From 0 to 1 within its audience. Ranks are used so that one viral post does not make its hour look best. */
  rank: number;
  /** Its interactions against its audience's median. One is added to both, since a median can be 0. */
  ratio: number;
}

export interface Standout<Key> {
  key: Key;
  posts: number;
  others: number;
  /** Its median post against that of the others. */
  lift: number;
}

/** Adds its ranking to each outcome in place, since copying thousands is most of the work. */
export function rankOutcomes<Row extends Outcome>(outcomes: Row[]): (Row & Ranking)[] {
  return [...groupBy(outcomes, ({ audience }) => audience).values()].flatMap((peers) => {
    const usual = median(peers.map(({ interactions }) => interactions));
    const inOrder = peers.toSorted((a, b) => a.interactions - b.interactions);
    let below = 0;
    return [...groupBy(inOrder, ({ interactions }) => interactions)].flatMap(([interactions, tied]) => {
      const ranking = {
        rank: (below + tied.length / 2) / peers.length,
        ratio: (interactions + 1) / (usual + 1),
      };
      below += tied.length;
      return tied.map((outcome) => Object.assign(outcome, ranking));
    });
  });
}

/**
 * The groups that beat the rest by more than luck explains, strongest first: a one-sided rank-sum test
 * of each, with Bonferroni's correction. A null key leaves an outcome out.
 */
export function findStandouts<Row extends Outcome & Ranking, Key>(
  ranked: Row[],
  keyOf: (row: Row) => Key | null,
): Standout<Key>[] {
  // A post that went to several accounts is one piece of evidence, not several.
  const groups = [...groupBy(ranked, keyOf)].flatMap(([key, rows]) =>
    key === null ? [] : [{ key, posts: [...groupBy(rows, ({ postId }) => postId).values()].map(merge) }],
  );
  const ranks = groups.flatMap(({ posts }) => posts.map(({ rank }) => rank));
  const total = ranks.length;
  const tried = groups.filter(({ posts }) => posts.length >= MIN_GROUP && total - posts.length >= MIN_GROUP);
  if (total < MIN_POSTS || tried.length === 0) return [];

  const [centre, spread, threshold] = [mean(ranks), variance(ranks), probit(1 - FALSE_ALARM / tried.length)];
  return tried
    .flatMap(({ key, posts }) => {
      const others = total - posts.length;
      const lead = mean(posts.map(({ rank }) => rank)) - centre;
      if (lead <= threshold * Math.sqrt((spread * others) / (posts.length * (total - 1)))) return [];
      const rest = groups.flatMap((group) => (group.key === key ? [] : group.posts));
      return [{ key, posts: posts.length, others, lift: medianRatio(posts) / medianRatio(rest) }];
    })
    .filter(({ lift }) => lift >= MIN_LIFT)
    .toSorted((a, b) => b.lift - a.lift);
}

const merge = (copies: Ranking[]): Ranking => ({
  rank: mean(copies.map(({ rank }) => rank)),
  ratio: mean(copies.map(({ ratio }) => ratio)),
});

const medianRatio = (posts: Ranking[]) => median(posts.map(({ ratio }) => ratio));
