import { useMutation } from '@tanstack/react-query';
import { refresh } from '../../api/queries.ts';
import { explain } from '../../shared/plan/explain.tsx';
import { toast } from '../../ui/toast.ts';

/** Runs a change to a workspace or its team, says how it went, and reads both again. */
export function useTeamChange(onDone?: () => void) {
  return useMutation({
    mutationFn: (change: () => Promise<{ message: string }>) => change(),
    onSuccess({ message }) {
      toast('good', message);
      onDone?.();
    },
    onError: (error) => toast('bad', 'That was not changed.', explain(error)),
    onSettled: () =>
      refresh(
        'GET /api/team',
        'GET /api/teammates',
        'GET /api/workspaces',
        'GET /api/workspaces/overview',
        'GET /api/usage',
      ),
  });
}
