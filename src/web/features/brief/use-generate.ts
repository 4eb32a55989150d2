import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import type { Sent } from '../../../contract/index.ts';
import { api, ApiError, type Output } from '../../api/client.ts';
import { queryClient, refresh } from '../../api/queries.ts';
import { showRun } from '../../shared/writing/run-cache.ts';
import { useStoredState } from '../../ui/stored-state.ts';

export type Order = Sent<'POST /api/runs', 'body'>;
export type Generating = ReturnType<typeof useGenerate>;

const NO_PRESS = { order: '', key: '' };

/** Starts a run. A request keeps its idempotency key until it is answered, so a double click or a retry makes one run. */
export function useGenerate(onStarted: (runId: string) => void) {
  const [stored, store] = useStoredState('brief-press', NO_PRESS);
  // The second click of a pair can come before the next render.
  const press = useRef(stored);
  const keep = (next: typeof NO_PRESS) => store((press.current = next));

  const { mutate, data, error, isPending } = useMutation({
    mutationFn: (body: Order) => api('POST /api/runs', { body }),
  });

  function start(order: Order) {
    const text = JSON.stringify(order);
    if (press.current.order !== text) keep({ order: text, key: newId() });
    mutate(
      { ...order, idempotencyKey: press.current.key },
      {
        onSuccess(run) {
          keep(NO_PRESS);
          showRun(run);
          queryClient.setQueryData<Output<'GET /api/runs'>>(['GET /api/runs', undefined], (runs = []) => [
            run,
            ...runs.filter(({ id }) => id !== run.id),
          ]);
          void refresh('GET /api/runs', 'GET /api/products');
          onStarted(run.id);
        },
      },
    );
  }

  const isQuestion = error instanceof ApiError && ['needs_model', 'unclear'].includes(error.code);
  return {
    start,
    isPending,
    runId: data?.id,
    /** The writer's question about the request, which is not shown as an error. */
    question: isQuestion ? error : null,
    failure: isQuestion ? null : error,
  };
}

// Not randomUUID, which a phone on plain HTTP does not have.
const newId = () => 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replaceAll('x', hexDigit);

const hexDigit = () => ((crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) % 16).toString(16);
