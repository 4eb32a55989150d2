import { after, MINUTE } from '../../../domain/time/durations.ts';
import type { Finding } from './publisher.ts';

export const NOTHING_YET: Finding = { kind: 'candidates', posts: [], certain: false };

/** Where a search for our post begins: the network's clock may be behind ours. */
export function searchStart(calledAt: Date): Date {
  return after(calledAt, -2 * MINUTE);
}

/** Networks add a scheme and a closing slash to the links that they store. */
export function sameLink(a: string, b: string): boolean {
  return plainLink(a) === plainLink(b);
}

function plainLink(link: string): string {
  const absolute = `https://${link.replace(/^https?:\/\//i, '')}`;
  return URL.canParse(absolute) ? new URL(absolute).href : absolute;
}

/** Networks trim and re-space what they store. Having no text is no evidence of being the same post. */
export function sameText(a: string, b: string): boolean {
  return bareText(a) !== '' && bareText(a) === bareText(b);
}

export const bareText = (text: string) => text.normalize('NFC').replace(/\s+/g, '');

/** Whether a call that was lost has had time to show its effect. */
export const hasSettled = (calledAt: Date, now: Date) => now >= after(calledAt, 3 * MINUTE);
