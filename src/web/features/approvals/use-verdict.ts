import { useMutation } from '@tanstack/react-query';
import type { PostView } from '../../../contract/posts.ts';
import { countOf } from '../../../domain/text/words.ts';
import { api } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { explain } from '../../shared/plan/explain.tsx';
import { toast } from '../../ui/toast.ts';

interface Outcome {
  message: string;
  approved?: string[];
  refused?: { message: string }[];
}

export const refreshApprovals = () =>
  refresh(
    'GET /api/approvals',
    'GET /api/approvals/setting',
    'GET /api/review-links',
    'GET /api/posts/:id',
    'GET /api/posts/:id/history',
    'GET /api/posts/scheduled',
    'GET /api/workspaces',
  );

/** Sends the versions that are on screen, so that a later edit is not approved unseen. */
export const approve = (posts: PostView[]) => () =>
  api('POST /api/approvals/approve', { body: { posts: posts.map(({ id, version }) => ({ id, version })) } });

/** Runs a call about approval, says how it went, and reads it all again. */
export function useVerdict() {
  return useMutation({
    mutationFn: (call: () => Promise<Outcome>) => call(),
    onSuccess({ message, approved, refused = [] }) {
      if (approved?.length !== 0) toast('good', message);
      if (refused[0]) toast('bad', `${countOf(refused.length, 'post')} not approved.`, refused[0].message);
    },
    onError: (error) => toast('bad', 'Nothing was changed.', explain(error)),
    onSettled: refreshApprovals,
  });
}
