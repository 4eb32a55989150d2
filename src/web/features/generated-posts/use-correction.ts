import { useMutation } from '@tanstack/react-query';
import type { Sent } from '../../../contract/index.ts';
import { api } from '../../api/client.ts';
import { queryClient } from '../../api/queries.ts';
import { readCardsAgain, showRun } from '../../shared/writing/run-cache.ts';
import type { Edits } from './use-edits.ts';

export type Correction = Sent<'PUT /api/topics/:id', 'body'>;

/** Corrects a topic. Its posts follow in the background, while the run says that it is writing. */
export function useCorrection(edits: Edits) {
  return useMutation({
    mutationFn: ({ id, ...body }: Correction & { id: string }) =>
      edits.flush().then(() => api('PUT /api/topics/:id', { params: { id }, body })),
    async onSuccess(run) {
      // An older read that lands after this would say that nothing is being written, and end the polling.
      await queryClient.cancelQueries({ queryKey: ['GET /api/runs/:id'] });
      showRun(run);
      void readCardsAgain();
    },
  });
}
