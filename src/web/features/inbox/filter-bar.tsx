import { ListFilter } from 'lucide-react';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { ITEM_KINDS, ITEM_STATES } from '../../../domain/inbox/item.ts';
import { NETWORK_NAMES, NETWORKS, type Network } from '../../../domain/networks/network.ts';
import { Button } from '../../ui/button.tsx';
import type { Filters } from './use-inbox.ts';
import { KIND_NAMES } from './words.ts';

const SHOWN = { open: 'Open', answered: 'Answered', done: 'Done', all: 'All' };

/** The filters and the opened item live in the address, so that a reload or a link keeps them. */
export function useInboxAddress() {
  const [search, setSearch] = useSearchParams();
  const show = search.get('show');
  const filters: Filters = {
    state: show === 'all' ? undefined : (ITEM_STATES.find((state) => state === show) ?? 'open'),
    kind: ITEM_KINDS.find((kind) => kind === search.get('kind')),
    network: NETWORKS.find((network) => network === search.get('network')),
  };
  function set(name: 'show' | 'kind' | 'network' | 'item', value: string): void {
    const next = new URLSearchParams(search);
    next.delete('item');
    if (value) next.set(name, value);
    else next.delete(name);
    setSearch(next, { replace: true });
  }
  return { filters, opened: search.get('item'), set };
}

export function FilterBar({ open, networks }: { open: number | undefined; networks: Network[] }) {
  const { filters, set } = useInboxAddress();
  const [isAsked, setAsked] = useState(false);
  const isNarrowing = isAsked || Boolean(filters.kind ?? filters.network);
  return (
    <search className="mb-3 flex flex-wrap items-center gap-2">
      <div className="flex grow gap-0.5">
        {Object.entries(SHOWN).map(([value, label]) => (
          <button
            key={value}
            type="button"
            aria-pressed={value === (filters.state ?? 'all')}
            onClick={() => set('show', value)}
            className="min-h-11 min-w-11 rounded-xl px-2 text-sm font-semibold text-muted hover:bg-sunken aria-pressed:bg-accent-soft aria-pressed:text-accent sm:px-3"
          >
            {label} {value === 'open' && open ? <b className="ml-0.5">{open > 99 ? '99+' : open}</b> : null}
          </button>
        ))}
      </div>
      {!isNarrowing && (
        <Button size="compact" aria-label="Filter" className="sm:hidden" onClick={() => setAsked(true)}>
          <ListFilter />
        </Button>
      )}
      <div className={`grid w-full grid-cols-2 gap-2 sm:w-80 ${isNarrowing ? '' : 'max-sm:hidden'}`}>
        <select
          aria-label="Kind"
          className="control"
          value={filters.kind ?? ''}
          onChange={({ target }) => set('kind', target.value)}
        >
          <option value="">All kinds</option>
          {ITEM_KINDS.map((kind) => (
            <option key={kind} value={kind}>
              {KIND_NAMES[kind]}s
            </option>
          ))}
        </select>
        <select
          aria-label="Platform"
          className="control"
          value={filters.network ?? ''}
          onChange={({ target }) => set('network', target.value)}
        >
          <option value="">All platforms</option>
          {NETWORKS.filter((network) => networks.includes(network) || network === filters.network).map(
            (network) => (
              <option key={network} value={network}>
                {NETWORK_NAMES[network].card}
              </option>
            ),
          )}
        </select>
      </div>
    </search>
  );
}
