import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { InboxItem } from '../../../contract/inbox.ts';
import { fillBlanks } from '../../../domain/answers/saved-replies.ts';
import { api } from '../../api/client.ts';
import { useStoredState } from '../../ui/stored-state.ts';

const MOST_KEPT = 20;

interface Typed {
  /** Undefined until the person writes, so that the ready answer shows. */
  text?: string | undefined;
  isPrivate?: boolean | undefined;
}

export type Draft = ReturnType<typeof useDraft>;

/** The reply that is being written to an item: what was typed, or else its ready answer. */
export function useDraft({ id, can, state, text: question }: InboxItem) {
  const [typed, setTyped] = useTyped(id);
  const [chosenId, setChosenId] = useState<string>();
  const isPrivate = can.reply === null || (typed.isPrivate === true && can.replyPrivately !== null);
  const request = { params: { id }, body: { productId: chosenId, private: isPrivate } };
  const { data, isPlaceholderData } = useQuery({
    queryKey: ['POST /api/inbox/:id/draft', request, question],
    queryFn: () => api('POST /api/inbox/:id/draft', request),
    placeholderData: (before) => before,
    gcTime: 0,
  });
  const isReady = typed.text === undefined && (state === 'open' || chosenId !== undefined);
  const written = typed.text ?? (isReady ? (data?.draft.text ?? '') : '');
  // Filled in here, so that a saved reply follows the product that is chosen after it.
  const text = data ? fillBlanks(written, data.draft.fillings) : written;

  return {
    request,
    isPrivate,
    setTyped,
    text,
    /** The words on screen are still those for the product that was chosen before. */
    isOutdated: (isReady || text !== written) && isPlaceholderData,
    gaps: (isReady && data?.draft.gaps) || [],
    fillings: data?.draft.fillings,
    hasModel: data?.hasModel === true,
    productId: chosenId ?? data?.draft.productId,
    chooseProduct: (productId: string) => {
      setChosenId(productId || undefined);
      if (!typed.text) setTyped({ text: undefined });
    },
  };
}

/** The way is kept with the words, or a reply that was meant to be private would be public after a reload. */
function useTyped(id: string): [Typed, (change: Typed) => void] {
  const [all, setAll] = useStoredState<Partial<Record<string, Typed>>>('inbox-replies', {});
  const change = (changed: Typed) =>
    setAll(({ [id]: before, ...others }) => ({
      ...Object.fromEntries(Object.entries(others).slice(-MOST_KEPT)),
      [id]: { ...before, ...changed },
    }));
  return [all[id] ?? {}, change];
}
