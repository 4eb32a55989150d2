import { after, HOUR, MINUTE, SECOND } from '../../../domain/time/durations.ts';
import type { Answer } from '../../integrations/links/post-webhook.ts';

/** The wait after each failed attempt. Together they last a little over three days. */
const WAITS = [5 * SECOND, 5 * MINUTE, 30 * MINUTE, ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR)];
const OVERLOADED = [429, 502, 503, 504];
const PAUSE = { least: 5 * SECOND, most: HOUR };

/** Null once a message has had all its attempts. Waits vary a little, so that a backlog does not return at once. */
export function nextAttemptAt(attempts: number, now: Date): Date | null {
  const wait = WAITS[attempts - 1];
  return wait === undefined ? null : after(now, Math.round(wait * (1 + Math.random() / 10)));
}

/** How long to leave the whole endpoint alone, if its answer asks for that. */
export function pauseAsked({ status, retryAfter = '' }: Answer): number | undefined {
  if (!OVERLOADED.includes(status ?? 0)) return undefined;
  const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) * SECOND : Date.parse(retryAfter) - Date.now();
  return Math.min(Math.max(asked || 0, PAUSE.least), PAUSE.most);
}
