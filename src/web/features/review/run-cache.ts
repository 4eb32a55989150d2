import type { RunPost, RunView } from '../../../contract/runs.ts';
import type { Output } from '../../api/client.ts';
import { queryClient, refresh } from '../../api/queries.ts';

const PAGES = { queryKey: ['GET /api/runs/:id/posts'] };

/** Replaces a post where it stands, so that it does not leave a filtered page while it is being worked on. */
export function showPost(post: RunPost): void {
  queryClient.setQueriesData<Output<'GET /api/runs/:id/posts'>>(
    PAGES,
    (page) => page && { ...page, posts: page.posts.map((one) => (one.id === post.id ? post : one)) },
  );
  // A read that is on its way may be older than this.
  if (queryClient.isFetching(PAGES) > 0) void refresh('GET /api/runs/:id/posts');
  void refresh('GET /api/runs/:id');
}

export function showRun(run: RunView): void {
  queryClient.setQueryData(['GET /api/runs/:id', { params: { id: run.id } }], run);
}

export function refreshRun(): Promise<void> {
  return refresh('GET /api/runs/:id', 'GET /api/runs/:id/posts', 'GET /api/usage');
}

export const writtenIn = ({ counts }: RunView) => counts.unsaved + counts.saved + counts.dropped;
