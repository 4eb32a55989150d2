import { after, DAY } from '../../../domain/time/durations.ts';
import type { Entry, InboxChange, OutgoingReply } from './inbox.ts';
import { sameText, searchStart } from './same-post.ts';

/** No reading goes further back than this, so a first one is short, and what the inbox has let go stays gone. */
export const readingStart = (now: Date) => after(now, -14 * DAY);

/** The recent ones among entries that were read just now, oldest first. */
export function recentChanges(entries: Entry[], now: Date): InboxChange[] {
  return oldestFirst(entries)
    .filter(({ writtenAt }) => writtenAt >= readingStart(now))
    .map((entry) => ({ type: 'written', entry, at: now }));
}

/** The ids of the account's own entries since the call that read like the reply, oldest first. */
export function idsLike(entries: Entry[], reply: OutgoingReply, calledAt: Date): string[] {
  return oldestFirst(entries)
    .filter(
      ({ own, text, writtenAt }) => own && writtenAt >= searchStart(calledAt) && sameText(text, reply.text),
    )
    .map(({ remoteId }) => remoteId);
}

function oldestFirst(entries: Entry[]): Entry[] {
  // Networks list the newest first and give whole seconds, so reversing keeps ties in order.
  return entries.toReversed().toSorted((a, b) => a.writtenAt.getTime() - b.writtenAt.getTime());
}

/** The last entries of a map that a cursor carries from one reading to the next, so that it cannot grow for ever. */
export const lastRemembered = <Value>(known: Map<string, Value>) =>
  Object.fromEntries([...known].slice(-300));
