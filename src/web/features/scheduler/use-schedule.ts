import { keepPreviousData, useMutation } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import type { PostView } from '../../../contract/posts.ts';
import { MINUTE, SECOND } from '../../../domain/time/durations.ts';
import { api, causeOf, type Input } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { formatTime } from '../../ui/format-time.ts';
import { toast } from '../../ui/toast.ts';

const QUICKEST_REFRESH = 3 * SECOND;

/** The posts, read again every minute and sooner around a post's time. Announces each that has newly gone out. */
export function useSchedule(query: Input<'GET /api/posts/scheduled'>['query']) {
  const schedule = useApi(
    'GET /api/posts/scheduled',
    { query },
    { placeholderData: keepPreviousData, refetchInterval: ({ state }) => untilNextChange(state.data ?? []) },
  );

  const unposted = useRef(new Set<string>());
  useEffect(() => {
    const posts = schedule.data ?? [];
    for (const post of posts) if (post.posted && unposted.current.has(post.id)) announce(post);
    unposted.current = new Set(posts.filter(({ posted }) => !posted).map(({ id }) => id));
  }, [schedule.data]);
  return schedule;
}

/** Publishes what is due, one post at a time. The server would anyway; this only spares the wait. */
export function useTriggerNow() {
  const timeZone = useTimeZone();
  return useMutation({
    async mutationFn() {
      const upcoming = await api('GET /api/posts/scheduled', { query: { show: 'upcoming' } });
      const waiting = upcoming.filter((post) => nextAttempt(post) < Infinity);
      const due = waiting.filter((post) => nextAttempt(post) <= Date.now());
      for (const { id } of due) await execute(id);
      if (due.length > 0) return;
      const next = Math.min(...waiting.map(nextAttempt));
      toast(
        'info',
        'Nothing is due yet.',
        next < Infinity
          ? `The next post goes out on ${formatTime(new Date(next), timeZone)}.`
          : 'No post is waiting to go out.',
      );
    },
    onError: (error) => toast('bad', 'Failed to fetch scheduled posts.', causeOf(error)),
    onSettled: () => refresh('GET /api/posts/scheduled'),
  });
}

async function execute(id: string): Promise<void> {
  try {
    const { post, message } = await api('POST /api/posts/execute/:id', { params: { id } });
    if (post.posted) announce(post);
    else if (post.deliveries.some(({ problem }) => problem)) toast('bad', `Failed to post: ${id}`, message);
    else toast('info', message);
  } catch (error) {
    toast('bad', `Failed to post: ${id}`, causeOf(error));
  }
}

function announce({ platforms }: PostView): void {
  toast('good', `Posted to: ${platforms.join(', ')}.`);
}

function nextAttempt({ deliveries }: PostView): number {
  return Math.min(
    ...deliveries.map(({ state, nextAttemptAt }) => {
      if (nextAttemptAt) return Date.parse(nextAttemptAt);
      return state === 'sending' || state === 'processing' ? 0 : Infinity;
    }),
  );
}

function untilNextChange(posts: PostView[]): number {
  return Math.max(
    QUICKEST_REFRESH,
    Math.min(MINUTE, Math.min(...posts.map(nextAttempt)) - Date.now() + SECOND),
  );
}
