import { DAY } from '../../../../domain/time/durations.ts';
import { ApiError, causeOf, isNoAnswer } from '../../../api/client.ts';
import { refresh } from '../../../api/queries.ts';
import { toast } from '../../../ui/toast.ts';
import { mayHaveArrived, submit, type Submission } from '../save.ts';
import { findWaiting, removeWaiting, updateWaiting, waitingPosts, type Waiting } from './outbox.ts';

/** An ended session and a rate limit say nothing about the post, so it is tried again. */
const RETRY_LATER_STATUSES = [401, 429];

let isSending = false;

/** Sends this user's waiting posts in the order of saving. A lock keeps tabs apart, and idempotency keys prevent doubles without it. */
export async function sendWaiting(userId: string): Promise<void> {
  if (isSending || !navigator.onLine) return;
  isSending = true;
  async function sendAll() {
    for (const { id } of waitingPosts()) {
      const post = findWaiting(id);
      if (post?.userId === userId && !post.refusal && !(await send(post))) return;
    }
  }
  try {
    await ('locks' in navigator ? navigator.locks.request('outbox', sendAll) : sendAll());
  } finally {
    isSending = false;
  }
}

/** False if it is no use trying the next one. */
async function send(post: Waiting): Promise<boolean> {
  const { id, submission } = post;
  // Noted first, since the page may be closed before any answer comes.
  updateWaiting(id, { submission: { ...submission, unanswered: submission.unanswered ?? 'same' } });
  try {
    const { message } = await submit(withStaleNowDated(post));
    // First, so that a composer which is open on this edit never falls back to the post as it was.
    await refresh('GET /api/posts/:id');
    removeWaiting(id);
    toast('good', 'A waiting post has reached Chapisha.', message);
    void refresh(
      'GET /api/slots/next',
      'GET /api/posts/scheduled',
      'GET /api/calendar',
      'GET /api/dashboard/posts-summary',
      'GET /api/dashboard/upcoming-posts',
    );
  } catch (error) {
    if (isNoAnswer(error) || (error instanceof ApiError && RETRY_LATER_STATUSES.includes(error.status)))
      return false;
    if (!mayHaveArrived(error)) {
      const draft = { ...post.draft, tried: submission.edits?.tried };
      updateWaiting(id, { submission, draft, refusal: causeOf(error) });
    }
  }
  return true;
}

/** A "post now" that has waited a day may be out of date. Sent with the time of saving, it is refused unless it arrived before. */
function withStaleNowDated({ submission, savedAt }: Waiting): Submission {
  if (submission.content.scheduledTime !== 'now' || Date.now() - savedAt < DAY) return submission;
  return {
    ...submission,
    content: { ...submission.content, scheduledTime: new Date(savedAt).toISOString() },
  };
}
