import { useStoredState } from '../../ui/stored-state.ts';

/** The gallery items picked for the next posts, shared by the Gallery and the post form. */
export function useMediaSelection() {
  const [{ ids }, setSelection] = useStoredState('media-selection', { ids: [] as string[] });
  const set = (id: string, isSelected: boolean) =>
    setSelection((before) => ({
      ids: [...before.ids.filter((other) => other !== id), ...(isSelected ? [id] : [])],
    }));
  return {
    ids,
    set,
    toggle: (id: string) => set(id, !ids.includes(id)),
    clear: () => setSelection({ ids: [] }),
  };
}

export type MediaSelection = ReturnType<typeof useMediaSelection>;
