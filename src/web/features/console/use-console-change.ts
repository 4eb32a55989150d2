import { useMutation } from '@tanstack/react-query';
import { queryClient } from '../../api/queries.ts';
import { toast } from '../../ui/toast.ts';

/** Makes a change, says how it went, and reads the console again. */
export function useConsoleChange<Input = void>(
  call: (input: Input) => Promise<{ message: string }>,
  onDone?: () => void,
) {
  return useMutation({
    mutationFn: call,
    async onSuccess({ message }) {
      toast('good', message);
      onDone?.();
      await queryClient.invalidateQueries({
        predicate: ({ queryKey }) => String(queryKey[0]).startsWith('GET /api/admin/'),
      });
    },
  });
}
