import { useStoredState } from '../../ui/stored-state.ts';

/** The gallery items picked for the next posts, shared by the Gallery and the post form. */
export function useMediaSelection() {
  const [{ ids }, setSelection] = useStoredState('media-selection', { ids: [] as string[] });
  return {
    ids,
    toggle: (id: string) =>
      setSelection({ ids: ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id] }),
  };
}

export type MediaSelection = ReturnType<typeof useMediaSelection>;
