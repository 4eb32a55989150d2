export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** The target, where there is one. */
  atMost?: number;
  atLeast?: number;
}

export type Report = (figure: Figure) => void;

/** Prints a figure as soon as it is measured. A miss makes the command fail. */
export const printFigure: Report = ({ name, value, unit, atMost, atLeast }) => {
  const isMet = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const bound = atMost === undefined ? `at least ${atLeast}` : `at most ${atMost}`;
  const target = (atMost ?? atLeast) === undefined ? '' : `${bound}: ${isMet ? 'met' : 'MISSED'}`;
  const rounded = value.toLocaleString('en', { maximumFractionDigits: 2 });
  console.log(`  ${name.padEnd(68)}${rounded.padStart(9)} ${unit.padEnd(4)} ${target}`.trimEnd());
  if (!isMet) process.exitCode = 1;
};

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const p95 = (values: number[]) =>
  values.toSorted((a, b) => a - b)[Math.ceil(0.95 * values.length) - 1];
