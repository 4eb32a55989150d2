import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { ApiError, isNoAnswer } from '../../api/client.ts';
import { newKey } from '../../api/new-key.ts';
import { refresh } from '../../api/queries.ts';
import { useProfile } from '../../shared/session/session.ts';
import { leaveWaiting } from './outbox/leave-waiting.ts';
import { removeWaiting } from './outbox/outbox.ts';
import { mayHaveArrived, submit, triedWith, type Saved, type Submission } from './save.ts';
import type { DraftControls } from './use-draft.ts';

/** Sends a submission, and records in the draft whether it may have arrived. The result is null if it went to the outbox. */
export function useSave({ draft, waiting, note, finish }: DraftControls) {
  const isSending = useRef(false);
  const userId = useProfile().data?.id;
  const saving = useMutation({
    async mutationFn(submission: Submission) {
      const wasOnline = navigator.onLine;
      const saved = await submit(submission).catch((error: unknown) => {
        if (isNoAnswer(error) && userId && leaveWaiting(submission, draft, userId, wasOnline)) return null;
        throw error;
      });
      // The last edit of a post takes the place of one that still waits.
      if (waiting) removeWaiting(waiting.id);
      return saved;
    },
    onSuccess: finish,
    onError(error, { unanswered, edits }) {
      if (mayHaveArrived(error)) return;
      // The earlier save has gone out and cannot take these changes, so they can only be a new post.
      const isAlreadySent = !edits && error instanceof ApiError && error.code === 'already_sent';
      note(isAlreadySent ? { key: newKey(), unanswered: null } : { unanswered, tried: edits?.tried });
    },
    onSettled(saved, error) {
      isSending.current = false;
      if (error ? !mayHaveArrived(error) : saved)
        void refresh('GET /api/slots/next', 'GET /api/posts/scheduled', 'GET /api/posts/:id');
    },
  });

  function send(submission: Submission, onSaved: (saved: Saved | null) => void) {
    if (isSending.current) return;
    isSending.current = true;
    // Noted first, since the page may be closed before any answer comes.
    note({ key: submission.key, unanswered: submission.unanswered ?? 'same', tried: triedWith(submission) });
    saving.mutate(submission, { onSuccess: onSaved });
  }
  return { send, isPending: saving.isPending, error: saving.error, saved: saving.data };
}
