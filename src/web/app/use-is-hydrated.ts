import { useSyncExternalStore } from 'react';

const neverChanges = () => () => {};

/** False in a prerendered page, until the app has taken it over. */
export function useIsHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
