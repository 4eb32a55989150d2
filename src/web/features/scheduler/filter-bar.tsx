import { Search } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { NETWORK_NAMES, OUTLETS } from '../../../domain/networks/network.ts';
import type { PostFilter } from '../../../domain/posts/delivery.ts';
import { Button } from '../../ui/button.tsx';
import { MAX_SEARCH_LENGTH, type Filters } from './use-filters.ts';

const TYPING_PAUSE = 300;
const LABELS: Record<PostFilter | '', string> = {
  '': 'All',
  upcoming: 'Upcoming',
  attention: 'Needs you',
  drafts: 'Drafts',
  posted: 'Sent',
  cancelled: 'Cancelled',
};

export function FilterBar({ filters: { chosen, set }, children }: { filters: Filters; children: ReactNode }) {
  const box = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  // On a phone the search folds away, so that the first post is near the top.
  const [isAsked, setAsked] = useState(false);
  const isSearching = isAsked || Boolean(chosen.search ?? chosen.network);
  useEffect(() => {
    if (isAsked) box.current?.focus();
  }, [isAsked]);
  useEffect(() => () => clearTimeout(timer.current), []);
  useEffect(() => {
    if (box.current && box.current !== document.activeElement) box.current.value = chosen.search ?? '';
  }, [chosen.search]);

  function search(words: string) {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => set('search', words), TYPING_PAUSE);
  }

  return (
    <search className="flex flex-wrap items-center gap-2">
      <div className="-m-1 flex w-0 grow gap-1 overflow-x-auto p-1 [scrollbar-width:none] max-sm:mask-r-from-88% max-sm:pr-6">
        {Object.entries(LABELS).map(([value, label]) => (
          <button
            key={value}
            type="button"
            aria-pressed={value === (chosen.show ?? '')}
            onClick={() => set('show', value)}
            className="min-h-11 min-w-11 shrink-0 rounded-xl px-2 text-sm font-semibold sm:px-3 text-muted hover:bg-sunken aria-pressed:bg-accent-soft aria-pressed:text-accent"
          >
            {label}
          </button>
        ))}
      </div>
      {!isSearching && (
        <Button size="compact" aria-label="Search" className="sm:hidden" onClick={() => setAsked(true)}>
          <Search />
        </Button>
      )}
      <div
        className={`grid w-full grid-cols-[1fr_9.5rem] gap-2 max-lg:order-last lg:w-auto lg:grid-cols-[14rem_10rem] ${isSearching ? '' : 'max-sm:hidden'}`}
      >
        <input
          ref={box}
          type="search"
          aria-label="Search posts"
          placeholder="Search"
          maxLength={MAX_SEARCH_LENGTH}
          className="control"
          onChange={({ target }) => search(target.value)}
        />
        <select
          aria-label="Platform"
          className="control"
          value={chosen.network ?? ''}
          onChange={({ target }) => set('network', target.value)}
        >
          <option value="">All platforms</option>
          {OUTLETS.map((network) => (
            <option key={network} value={network}>
              {NETWORK_NAMES[network].card}
            </option>
          ))}
        </select>
      </div>
      {children}
    </search>
  );
}
