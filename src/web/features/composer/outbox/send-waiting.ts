import { DAY } from '../../../../domain/time/durations.ts';
import { ApiError, causeOf, isNoAnswer } from '../../../api/client.ts';
import { refresh } from '../../../api/queries.ts';
import { toast } from '../../../ui/toast.ts';
import { mayHaveArrived, submit, type Submission } from '../save.ts';
import { findWaiting, removeWaiting, updateWaiting, waitingPosts, type Waiting } from './outbox.ts';

/** Neither is a verdict on the post: it goes after the next login, or a little later. */
const NOT_YET = [401, 429];

let isSending = false;

/** Sends this user's waiting posts in the order of saving. Tabs take turns, and a post's key makes it once anyway. */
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
    const { message } = await submit(asOfNow(post));
    // First, so that a composer which is open on this edit never falls back to the post as it was.
    await refresh('GET /api/posts/:id');
    removeWaiting(id);
    toast('good', 'A waiting post was sent.', message);
    void refresh('GET /api/slots/next', 'GET /api/posts/scheduled', 'GET /api/calendar');
  } catch (error) {
    if (isNoAnswer(error) || (error instanceof ApiError && NOT_YET.includes(error.status))) return false;
    if (!mayHaveArrived(error)) {
      const draft = { ...post.draft, tried: submission.edits?.tried };
      updateWaiting(id, { submission, draft, refusal: causeOf(error) });
    }
  }
  return true;
}

/** A day on, "now" may be stale news. Given its true time, the server refuses it unless it has it already. */
function asOfNow({ submission, savedAt }: Waiting): Submission {
  if (submission.content.scheduledTime !== 'now' || Date.now() - savedAt < DAY) return submission;
  return {
    ...submission,
    content: { ...submission.content, scheduledTime: new Date(savedAt).toISOString() },
  };
}
