import { lazy, Suspense } from 'react';
import { ApiError, causeOf } from '../api/client.ts';
import { useApi } from '../api/queries.ts';
import { BriefForm } from '../features/generation/brief-form.tsx';
import { useBatch } from '../features/generation/use-batch.ts';
import { Alert } from '../ui/alert.tsx';
import { Button } from '../ui/button.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Loading } from '../ui/states.tsx';

// Counting as X counts takes a large library, which the form alone does not need.
const Results = lazy(() => import('../features/generation/results.tsx'));

export default function PostCreation() {
  const writer = useApi('GET /api/site', undefined, { staleTime: Infinity }).data?.writer;
  const { batch, changeBatch, generate } = useBatch();
  const { error, variables: order } = generate;
  const modelFailed = error instanceof ApiError && error.code === 'model_failed';

  return (
    <>
      <PageHeader
        title="Generate Social Media Posts"
        lead={`One sentence is enough.${writer?.kind === 'templates' ? ' No AI model is set up here, so posts are written from templates.' : ''}`}
      />
      <BriefForm isBusy={generate.isPending} onSubmit={generate.mutate} />
      {error && (
        <Alert tone="bad" title="No posts were written." className="mt-4">
          {causeOf(error)}
          {modelFailed && order && (
            <Button
              className="mt-2 flex"
              onClick={() => generate.mutate({ ...order, request: { ...order.request, useTemplates: true } })}
            >
              Use templates
            </Button>
          )}
        </Alert>
      )}
      {batch && (
        <Suspense fallback={<Loading label="Opening your posts..." />}>
          <Results key={batch.runId} batch={batch} changeBatch={changeBatch} isNew={generate.isSuccess} />
        </Suspense>
      )}
    </>
  );
}
