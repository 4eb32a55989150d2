import { useMutation } from '@tanstack/react-query';
import { causeOf } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { toast } from '../../ui/toast.ts';

/** Runs a call that changes a post, says how it went, and reads the list again. */
export function usePostChange() {
  return useMutation({
    mutationFn: (call: () => Promise<{ message: string }>) => call(),
    onSuccess: ({ message }) => toast('good', message),
    onError: (error) => toast('bad', 'Nothing was changed.', causeOf(error)),
    onSettled: () => refresh('GET /api/posts/scheduled', 'GET /api/posts/pause', 'GET /api/posts/:id/stale'),
  });
}
