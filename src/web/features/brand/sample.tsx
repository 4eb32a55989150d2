import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { RefreshCw, Store } from 'lucide-react';
import { useState } from 'react';
import { api, causeOf } from '../../api/client.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/section.tsx';
import { Empty, Loading } from '../../ui/states.tsx';
import { useSettled } from '../../ui/use-settled.ts';
import { toBrand, type Draft } from './draft.ts';

const MAX_SAMPLES = 1000;

export function Sample({ draft }: { draft: Draft }) {
  const [turn, setTurn] = useState(0);
  // The templates do not read these, so typing them need not cost the user's data.
  const shown = JSON.stringify({ ...draft, audience: '', voice: '', samplePosts: [] });
  const body = { ...toBrand(JSON.parse(useSettled(shown)) as Draft), turn };
  const { data, error, isFetching } = useQuery({
    queryKey: ['POST /api/brand/sample', body],
    queryFn: ({ signal }) => api('POST /api/brand/sample', { body, signal }),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    // It also depends on the saved products, which may have changed by the next visit.
    gcTime: 0,
  });
  const sample = data?.sample;

  return (
    <Section title="A post from this profile" lead="Written from templates. It uses none of your allowance.">
      {error && (
        <Alert tone="info" title="No sample yet.">
          {causeOf(error)}
        </Alert>
      )}
      {!error && !data && <Loading label="Writing a sample..." />}
      {sample === null && (
        <Empty Icon={Store} title="Your first post goes here" advice="Say what you sell, or add a product." />
      )}
      {sample && (
        <>
          <img
            src={sample.image}
            alt={sample.altText}
            width={540}
            height={540}
            className="mx-auto w-full max-w-72 rounded-xl"
          />
          <p className="my-4 text-sm wrap-anywhere whitespace-pre-wrap">{sample.text}</p>
          <Button aria-busy={isFetching} onClick={() => setTurn((turn + 1) % MAX_SAMPLES)}>
            <RefreshCw className={isFetching ? 'animate-spin' : ''} /> Show another
          </Button>
        </>
      )}
    </Section>
  );
}
