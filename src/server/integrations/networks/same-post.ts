import { after, MINUTE } from '../../../domain/time.ts';

/** Where a search for our post begins: the network's clock may be behind ours. */
export function searchStart(calledAt: Date): Date {
  return after(calledAt, -2 * MINUTE);
}

/** Networks trim and re-space what they store. Having no text is no evidence of being the same post. */
export function sameText(a: string, b: string): boolean {
  const plain = (text: string) => text.normalize('NFC').replace(/\s+/g, '');
  return plain(a) !== '' && plain(a) === plain(b);
}
