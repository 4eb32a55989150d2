import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { LoaderCircle } from 'lucide-react';
import { api, causeOf } from '../../api/client.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { useSettled } from '../../ui/use-settled.ts';
import { toRequest, type Draft } from './draft.ts';

export function Preview({ draft }: { draft: Draft }) {
  const words = useSettled(draft.words);
  // A drag is drawn once it pauses.
  const crop = useSettled(draft.crop);
  const body = toRequest({ ...draft, words, crop: draft.crop && crop });
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['POST /api/posters/preview', body],
    queryFn: ({ signal }) => api('POST /api/posters/preview', { body, signal }),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 30_000,
  });
  return (
    // With a phone's keyboard open there is no room to keep it in view.
    <div className="-top-6 z-10 space-y-2 bg-surface py-2 sm:top-0 [@media(min-height:600px)]:sticky">
      <div className="relative flex h-60 items-center justify-center rounded-2xl bg-sunken p-2 sm:h-120 sm:p-4">
        {data && (
          <img src={data.image} alt={data.altText} className="max-h-full max-w-full rounded-lg shadow-card" />
        )}
        {isFetching && (
          <LoaderCircle aria-label="Drawing" className="absolute top-2 right-2 animate-spin text-accent" />
        )}
      </div>
      {error && (
        <Alert tone="bad" title="The preview could not be drawn.">
          {causeOf(error)}{' '}
          <Button size="compact" onClick={() => void refetch()}>
            Try again
          </Button>
        </Alert>
      )}
      {data?.warnings.map((warning) => (
        <Alert key={warning} tone="warn">
          {warning}
        </Alert>
      ))}
    </div>
  );
}
