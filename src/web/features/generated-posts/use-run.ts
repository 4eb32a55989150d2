import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { Sent } from '../../../contract/index.ts';
import { api } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { showRun } from '../../shared/writing/run-cache.ts';

// The first posts are waited for; the rest can come at a pace that spares the user's data.
const POLL = { firstMs: 600, laterMs: 2000, firstPosts: 10 };

/** A run, read again for as long as it is being written. */
export function useRun(id: string) {
  const run = useApi(
    'GET /api/runs/:id',
    { params: { id } },
    {
      refetchInterval: ({ state: { data } }) =>
        data?.writing === true && (data.ideas.unsaved < POLL.firstPosts ? POLL.firstMs : POLL.laterMs),
    },
  );
  const writing = run.data?.writing;
  useEffect(() => {
    if (writing === false) void refresh('GET /api/usage');
  }, [writing]);
  return run;
}

export function useResume(id: string) {
  return useMutation({
    mutationFn: (body: Sent<'POST /api/runs/:id/resume', 'body'>) =>
      api('POST /api/runs/:id/resume', { params: { id }, body }),
    onSuccess: showRun,
  });
}
