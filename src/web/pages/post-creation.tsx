import { useMutation } from '@tanstack/react-query';
import { lazy, Suspense } from 'react';
import { useSearchParams } from 'react-router';
import { api, causeOf } from '../api/client.ts';
import { refresh, useApi } from '../api/queries.ts';
import { useTimeZone } from '../features/account/session.ts';
import { BriefForm, type Order } from '../features/generation/brief-form.tsx';
import { explain } from '../features/limits/explain.tsx';
import { showRun } from '../features/review/run-cache.ts';
import { useSite } from '../features/site/facts.tsx';
import { Alert } from '../ui/alert.tsx';
import { Choice } from '../ui/fields.tsx';
import { formatTime } from '../ui/format-time.ts';
import { PageHeader } from '../ui/page.tsx';
import { Failure, Loading } from '../ui/states.tsx';

// Counting as X counts takes a large library, which the form alone does not need.
const Review = lazy(() => import('../features/review/review.tsx'));

export default function PostCreation() {
  const writer = useSite()?.writer;
  const timeZone = useTimeZone();
  const [search, setSearch] = useSearchParams();
  const open = (run: string) => setSearch({ run }, { replace: true });
  const list = useApi('GET /api/runs');
  const runs = list.data ?? [];
  const shown = runs.find(({ id }) => id === search.get('run')) ?? runs[0];

  const generate = useMutation({
    mutationFn: (order: Order) => api('POST /api/runs', { body: { ...order, preview: true } }),
    async onSuccess(run) {
      showRun(run);
      await refresh('GET /api/runs');
      open(run.id);
    },
  });

  return (
    <>
      <PageHeader
        title="Generate Social Media Posts"
        lead={`One sentence is enough.${writer?.kind === 'templates' ? ' No AI model is set up here, so posts are written from templates.' : ''}`}
      />
      <BriefForm isBusy={generate.isPending} onSubmit={generate.mutate} />
      {generate.isError && (
        <Alert tone="bad" title="No posts were written." className="mt-4">
          {explain(generate.error)}
        </Alert>
      )}
      <div className="mt-10 space-y-6 empty:hidden">
        {list.isError && (
          <Failure
            title="Your posts could not be loaded."
            cause={causeOf(list.error)}
            onRetry={list.refetch}
          />
        )}
        {shown && runs.length > 1 && (
          <Choice
            label="Request"
            className="max-w-2xl"
            value={shown.id}
            options={runs.map(({ id, topic, createdAt }) => [
              id,
              `${topic} · ${formatTime(createdAt, timeZone)}`,
            ])}
            onChoose={open}
          />
        )}
        {shown && (
          <Suspense fallback={<Loading label="Opening your posts..." />}>
            <Review
              key={shown.id}
              runId={shown.id}
              isNew={generate.data?.id === shown.id}
              onDiscarded={() => refresh('GET /api/runs')}
            />
          </Suspense>
        )}
      </div>
    </>
  );
}
