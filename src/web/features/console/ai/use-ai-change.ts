import { refresh } from '../../../api/queries.ts';
import { useConsoleChange } from '../use-console-change.ts';

/** Pages outside the console also say which writer is at work. */
export function useAiChange<Input = void>(
  call: (input: Input) => Promise<{ message: string }>,
  onDone?: () => void,
) {
  return useConsoleChange(call, () => {
    onDone?.();
    refreshWriter();
  });
}

export const refreshWriter = () => void refresh('GET /api/site', 'GET /api/brand');
