import { badInput } from '../errors.ts';

// PostgreSQL stores neither a NUL nor half of a surrogate pair.
const UNSTORABLE = /\0|\p{Surrogate}/gu;

export function refuseUnstorableText(input: unknown): void {
  const pending = [input];
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value === 'string' && value.search(UNSTORABLE) >= 0) {
      throw badInput(
        'unstorable_text',
        'The text holds a null character or half of an emoji. Remove it and try again.',
      );
    }
    if (typeof value === 'object' && value !== null)
      for (const inner of Object.values(value)) pending.push(inner);
  }
}

/** For text that nobody typed, such as a file's name or another service's answer. */
export function storable(text: string): string {
  return text.replace(UNSTORABLE, '');
}
