import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { api } from '../../api/client.ts';
import { useSettled } from '../../ui/use-settled.ts';
import type { BriefForm } from './brief-form-state.ts';

const TYPING_PAUSE = 700;

export interface Named {
  name: string;
  price: string;
}

/** The products that the user has already typed, in the sentence or under a photo, for naming the other photos. */
export function useKnownProducts({ instruction: typed, photos }: BriefForm): Named[] {
  const instruction = useSettled(typed.trim(), TYPING_PAUSE);
  const named = photos.filter(({ name }) => name.trim() !== '');
  const reading = useQuery({
    queryKey: ['POST /api/briefs/read', instruction],
    queryFn: ({ signal }) =>
      api('POST /api/briefs/read', { body: { instruction, useTemplates: true }, signal }),
    enabled: instruction !== '' && named.length < photos.length,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  const topics = instruction === '' ? [] : (reading.data?.topics ?? []);
  // With one topic and no other name, every photo is that topic's.
  if (topics.length <= 1 && named.length === 0) return [];

  const all = [...topics.filter(({ kind, name }) => kind === 'offer' && name !== ''), ...named];
  const byName = new Map(all.map(({ name, price }) => [name.trim().toLowerCase(), { name, price }]));
  return [...byName.values()];
}
