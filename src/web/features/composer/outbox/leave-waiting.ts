import { newKey } from '../../../api/new-key.ts';
import type { Draft } from '../draft.ts';
import { triedWith, type Submission } from '../save.ts';
import { addWaiting } from './outbox.ts';

/** Leaves a save that got no answer in the outbox. False if there is no room for it. */
export function leaveWaiting(
  submission: Submission,
  draft: Draft,
  userId: string,
  wasOnline: boolean,
): boolean {
  const unanswered = submission.unanswered ?? (wasOnline ? 'same' : null);
  // By the time it is sent, the slot that was shown may be taken or past.
  const atNextSlot = draft.timing === 'slot' && !submission.content.draft;
  return addWaiting({
    id: newKey(),
    userId,
    savedAt: Date.now(),
    submission: { ...submission, unanswered, atNextSlot },
    draft: { ...draft, tried: triedWith(submission) },
  });
}
