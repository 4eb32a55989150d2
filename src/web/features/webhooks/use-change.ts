import { useMutation } from '@tanstack/react-query';
import type { MessageView } from '../../../contract/webhooks.ts';
import { causeOf } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { toast } from '../../ui/toast.ts';

/** A change of a webhook or a message, whose outcome is told in a toast. */
export function useChange(change: () => Promise<{ message: string } | MessageView>) {
  return useMutation({
    mutationFn: change,
    onSuccess(answer) {
      if ('message' in answer) toast('good', answer.message);
      else if (answer.problem) toast('bad', 'It was not accepted.', answer.problem);
      else toast('good', `Delivered. It answered ${answer.status}.`);
    },
    onError: (error) => toast('bad', 'That did not work.', causeOf(error)),
    onSettled: () => refresh('GET /api/webhooks', 'GET /api/webhooks/:id/messages'),
  });
}
