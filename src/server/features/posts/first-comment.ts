import { MINUTE } from '../../../domain/time/durations.ts';
import { NetworkError } from '../../integrations/networks/outcome.ts';
import type { Delivery } from './tables.ts';

// A first comment has no column: its problem is stored as the last sentences of the delivery's warning.
export const COMMENT_NOT_ADDED =
  'The first comment is not confirmed. If it is missing, add it on the network.';
const COMMENT_REFUSED = 'The first comment was refused.';
const ABOUT_COMMENT = /\s*The first comment (?:is not confirmed|was refused)\..*/s;

export function describeCommentFailure(error: unknown): string {
  if (!(error instanceof NetworkError)) return COMMENT_NOT_ADDED;
  return `${error.remedy === 'rejected' ? COMMENT_REFUSED : COMMENT_NOT_ADDED} ${error.message}`;
}

export const warnsOfComment = (warning: string | null): boolean => ABOUT_COMMENT.test(warning ?? '');

export const lacksComment = ({ remoteId, warning }: Delivery): boolean =>
  remoteId !== null && warnsOfComment(warning);

export const SENDING_COMMENT = 'Send the comment.';
/** Longer than a token's refresh and the call itself can take. */
const LONGEST_SEND = 2 * MINUTE;

/** Whether the worker or a person has just sent the comment, and no answer is recorded yet. */
export function isCommentOnItsWay({ warning, log }: Delivery, now: Date): boolean {
  const last = log.at(-1);
  if (!last || !warning?.endsWith(COMMENT_NOT_ADDED)) return false;
  const isSend = last.outcome === 'published' || last.detail === SENDING_COMMENT;
  return isSend && now.getTime() - Date.parse(last.at) < LONGEST_SEND;
}

/** The warning with this said of the comment, or with nothing said of it. */
export function withCommentWarning(warning: string | null | undefined, said = ''): string | null {
  return `${(warning ?? '').replace(ABOUT_COMMENT, '')} ${said}`.trim() || null;
}
