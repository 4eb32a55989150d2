import { useSearchParams } from 'react-router';
import { OUTLETS } from '../../../domain/networks/network.ts';
import { POST_FILTERS } from '../../../domain/posts/delivery.ts';

export const MAX_SEARCH_LENGTH = 200;
const MAX_PAGE = 10_000;

export type Filters = ReturnType<typeof useFilters>;

/** Kept in the address, so that a reload, Back and a notification's link all land on the same list. */
export function useFilters() {
  const [params, setParams] = useSearchParams();
  const chosen = {
    show: POST_FILTERS.find((filter) => filter === params.get('show')),
    network: OUTLETS.find((network) => network === params.get('network')),
    search: params.get('search')?.slice(0, MAX_SEARCH_LENGTH) || undefined,
  };

  function set(name: keyof typeof chosen | 'page', value: string) {
    // Read from the address, since a delayed search may run after another filter has changed.
    const next = new URLSearchParams(location.search);
    next.delete('page');
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: name === 'search' });
  }
  const page = Math.min(MAX_PAGE, Math.max(1, Math.trunc(Number(params.get('page'))) || 1));
  return {
    chosen,
    page,
    isNarrowed: page > 1 || Object.values(chosen).some(Boolean),
    set,
    clear: () => setParams({}),
  };
}
