/** One way to make a statement: the words from `from` up to `to`. */
export interface Stretch {
  from: number;
  to: number;
  score: number;
}

const addLogs = (a: number, b: number) =>
  a === -Infinity ? b : Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));

/** The chance of each stretch, over all the ways to cut `length` words. They must come in order of `to`. */
export function chancesOf(stretches: Stretch[], length: number): number[] {
  const [ahead, behind] = [new Float64Array(length + 1), new Float64Array(length + 1)];
  ahead.fill(-Infinity, 1);
  behind.fill(-Infinity, 0, length);
  const of = (sums: Float64Array, at: number) => sums[at] ?? -Infinity;
  for (const { from, to, score } of stretches) ahead[to] = addLogs(of(ahead, to), of(ahead, from) + score);
  for (const { from, to, score } of stretches.toReversed())
    behind[from] = addLogs(of(behind, from), of(behind, to) + score);
  return stretches.map(({ from, to, score }) =>
    Math.exp(of(ahead, from) + score + of(behind, to) - of(ahead, length)),
  );
}
