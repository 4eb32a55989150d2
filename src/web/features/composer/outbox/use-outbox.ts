import { useEffect } from 'react';
import { useProfile } from '../../../shared/session/session.ts';
import { useRetry } from '../../../ui/use-retry.ts';
import { useWaitingPosts, type Waiting } from './outbox.ts';
import { sendWaiting } from './send-waiting.ts';

/** This user's waiting posts. Keeps trying to send them while the app is open. */
export function useOutbox(): Waiting[] {
  const userId = useProfile().data?.id;
  const posts = useWaitingPosts().filter((post) => post.userId === userId);
  const hasPostsToSend = posts.some(({ refusal }) => !refusal);

  useRetry(hasPostsToSend, async () => userId && sendWaiting(userId));
  useEffect(() => {
    if (userId) void sendWaiting(userId);
  }, [userId]);
  return posts;
}
