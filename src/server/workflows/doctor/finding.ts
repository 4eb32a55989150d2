import { rootMessage } from '../../infra/errors.ts';

export interface Finding {
  name: string;
  state: 'ok' | 'note' | 'fail';
  /** What was seen and, unless all is well, the fix. Never a secret. */
  says: string;
}
export type Verdict = Omit<Finding, 'name'>;

export const ok = (says: string): Verdict => ({ state: 'ok', says });
export const note = (says: string): Verdict => ({ state: 'note', says });
export const fail = (says: string): Verdict => ({ state: 'fail', says });

/** Whatever the check throws becomes a failure. */
export async function examine(
  name: string,
  check: () => Promise<Verdict> | Verdict,
  fix?: string,
): Promise<Finding> {
  try {
    return { name, ...(await check()) };
  } catch (error) {
    return failedCheck(name, error, fix);
  }
}

export function failedCheck(name: string, error: unknown, fix = ''): Finding {
  return { name, ...fail(`${rootMessage(error).replace(/\.?$/, '.')} ${fix}`.trim()) };
}
