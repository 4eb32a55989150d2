import { NetworkError } from './outcome.ts';

/** For `catch`, where a lasting refusal just means that there is nothing to read. */
export function unlessRefused(error: unknown): undefined {
  if (error instanceof NetworkError && error.remedy === 'rejected') return undefined;
  throw error;
}
