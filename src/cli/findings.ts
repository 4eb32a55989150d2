import { SetupError } from '../server/infra/errors.ts';
import type { Finding } from '../server/workflows/doctor/finding.ts';

const MARKS = { ok: 'ok  ', note: 'note', fail: 'FAIL' };

/** An account's name or a network's words could otherwise give orders to the terminal. */
export const printable = (words: string) => words.replace(/\p{Cc}/gu, ' ');

/** One line for each finding. It is thrown if any failed, so that the command fails too. */
export function reportOf(findings: Finding[]): string {
  const width = Math.max(...findings.map(({ name }) => name.length));
  const report = findings
    .map(({ name, state, says }) => `${MARKS[state]}  ${name.padEnd(width)}  ${printable(says)}`)
    .join('\n');
  if (findings.some(({ state }) => state === 'fail')) throw new SetupError(report);
  return report;
}
