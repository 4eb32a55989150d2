import { useMutation } from '@tanstack/react-query';
import type { GeneratedPost, WriterLabel } from '../../../contract/generation.ts';
import type { Sent } from '../../../contract/index.ts';
import type { Network } from '../../../domain/networks/network.ts';
import type { PostOptions } from '../../../domain/networks/post-content.ts';
import { api, type Output } from '../../api/client.ts';
import { useStoredState } from '../../ui/stored-state.ts';

export interface Order {
  request: Omit<Sent<'POST /api/generate-posts', 'body'>, 'platforms'>;
  platforms: Network[];
  perPlatform: number;
}

export interface Card extends GeneratedPost {
  channelIds?: string[];
  options?: PostOptions;
  saved?: 'scheduled' | 'draft';
  problem?: string | undefined;
}

export interface Batch extends Order {
  runId: string;
  writer: WriterLabel;
  cards: Card[];
  shortfalls: Output<'POST /api/generate-posts'>['shortfalls'];
}

export type ChangeBatch = (change: (batch: Batch) => Batch) => void;

/** The posts under review. They outlive a reload, edits included. */
export function useBatch() {
  const [{ batch }, setStored] = useStoredState<{ batch: Batch | null }>('batch', { batch: null });
  const changeBatch: ChangeBatch = (change) =>
    setStored((stored) => ({ batch: stored.batch && change(stored.batch) }));

  const generate = useMutation({
    mutationFn: ({ request, platforms }: Order) =>
      api('POST /api/generate-posts', { body: { ...request, platforms } }),
    onSuccess: ({ posts, runId, writer, shortfalls }, order) =>
      setStored({ batch: { ...order, runId, writer, shortfalls, cards: posts } }),
  });
  return { batch, changeBatch, generate };
}
