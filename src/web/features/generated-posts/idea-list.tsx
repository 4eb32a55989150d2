import { keepPreviousData } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight, ListFilter, X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { RunView } from '../../../contract/runs.ts';
import { NETWORK_NAMES, type Network } from '../../../domain/networks/network.ts';
import { POST_TYPES, type PostType } from '../../../domain/planning/brief.ts';
import type { RunFilter } from '../../../domain/planning/runs.ts';
import { capitalise } from '../../../domain/text/words.ts';
import { useApi } from '../../api/queries.ts';
import { readCardsAgain, writtenIn } from '../../shared/writing/run-cache.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/fields.tsx';
import { LoadFailure } from '../../ui/loaded.tsx';
import { Loading } from '../../ui/states.tsx';
import { IdeaCard } from './idea-card.tsx';
import type { Edits } from './use-edits.ts';

// Pages, not a growing list, so that 450 posts weigh no more on a phone than a month's.
const PAGE_SIZE = 18;

interface View {
  show: RunFilter;
  network: Network | '';
  type: PostType | '';
  offset: number;
}

const EVERYTHING: View = { show: 'all', network: '', type: '', offset: 0 };

interface Props {
  run: RunView;
  edits: Edits;
  isLocked: boolean;
  /** What can be done to all the posts. It stays in sight while they are read. */
  children: ReactNode;
}

export function IdeaList({ run, edits, isLocked, children }: Props) {
  const [view, setView] = useState(EVERYTHING);
  const [isFiltering, setFiltering] = useState(false);
  const { show, network, type, offset } = view;
  const query = { show, network: network || undefined, type: type || undefined, offset, limit: PAGE_SIZE };
  const page = useApi(
    'GET /api/runs/:id/ideas',
    { params: { id: run.id }, query },
    { placeholderData: keepPreviousData, gcTime: 0 },
  );
  const total = page.data?.total ?? 0;

  // While the run is written, a full page with another after it has nothing new to show.
  const progressKey =
    run.writing && total > offset + PAGE_SIZE ? 'none' : `${writtenIn(run.counts)} ${run.writing}`;
  const seen = useRef(progressKey);
  useEffect(() => {
    if (seen.current !== progressKey) void readCardsAgain();
    seen.current = progressKey;
  }, [progressKey]);

  const top = useRef<HTMLDivElement>(null);
  function turn(pages: number) {
    setView({ ...view, offset: offset + pages * PAGE_SIZE });
    top.current?.focus({ preventScroll: true });
    top.current?.scrollIntoView();
  }

  return (
    <div ref={top} tabIndex={-1} className="space-y-4 outline-none">
      <div className="top-(--top-bar) tall:sticky z-10 -mx-4 -mt-2 mb-2 flex gap-1 bg-page py-2 pr-4 pl-1.5">
        <Button
          variant="quiet"
          size="compact"
          aria-label={isFiltering ? 'Clear the filters' : 'Filter'}
          aria-expanded={isFiltering}
          onClick={() => {
            // A filter that is out of sight would hide posts without a word.
            if (isFiltering) setView(EVERYTHING);
            setFiltering(!isFiltering);
          }}
        >
          {isFiltering ? <X /> : <ListFilter />}
          <span className="max-sm:hidden">{isFiltering ? 'Clear the filters' : 'Filter'}</span>
        </Button>
        {children}
      </div>
      {isFiltering && (
        <Filters run={run} view={view} onChange={(change) => setView({ ...view, ...change, offset: 0 })} />
      )}
      {page.isPending && <Loading label="Opening your posts..." />}
      {!page.data && <LoadFailure query={page} title="The posts could not be loaded." />}
      {page.data?.ideas.length === 0 && !run.writing && (
        <p className="py-8 text-center text-muted">
          {isFiltering ? 'No posts match these filters.' : 'Every post is dropped. Filter finds them again.'}
        </p>
      )}
      <fieldset
        disabled={isLocked}
        className={`grid min-w-0 grid-cols-1 items-start gap-4 md:grid-cols-2 lg:grid-cols-3 **:scroll-mt-14 ${page.isPlaceholderData ? 'opacity-50' : ''}`}
      >
        {page.data?.ideas.map((idea) => (
          <IdeaCard
            key={`${idea.id} ${network}`}
            idea={edits.applyToIdea(idea)}
            edits={edits}
            opensOn={network}
          />
        ))}
      </fieldset>
      {(total > PAGE_SIZE || offset > 0) && (
        <nav aria-label="Pages of posts" className="flex items-center justify-between gap-3">
          <Button disabled={offset === 0} onClick={() => turn(-1)}>
            <ChevronLeft />
            Earlier
          </Button>
          <p className="text-center text-sm text-muted tabular-nums">
            Page {offset / PAGE_SIZE + 1}
            {!run.writing && offset < total && ` of ${Math.ceil(total / PAGE_SIZE)}`}
          </p>
          <Button disabled={offset + PAGE_SIZE >= total} onClick={() => turn(1)}>
            Later
            <ChevronRight />
          </Button>
        </nav>
      )}
    </div>
  );
}

interface FiltersProps {
  run: RunView;
  view: View;
  onChange: (change: Partial<View>) => void;
}

function Filters({ run: { ideas, platforms }, view, onChange }: FiltersProps) {
  return (
    <div className="grid grid-cols-2 gap-3 sm:max-w-2xl sm:grid-cols-3">
      <Choice
        label="Show posts"
        className="max-sm:col-span-2"
        value={view.show}
        options={[
          ['all', `All (${ideas.unsaved + ideas.saved})`],
          ['unsaved', `To review (${ideas.unsaved})`],
          ['attention', `Need attention (${ideas.attention})`],
          ['saved', `Saved (${ideas.saved})`],
          ['dropped', `Dropped (${ideas.dropped})`],
        ]}
        onChoose={(show) => onChange({ show })}
      />
      <Choice
        label="Show platform"
        value={view.network}
        options={[['', 'All'], ...platforms.map((one) => [one, NETWORK_NAMES[one].card] as const)]}
        onChoose={(network) => onChange({ network })}
      />
      <Choice
        label="Show type"
        value={view.type}
        options={[['', 'All'], ...POST_TYPES.map((one) => [one, capitalise(one)] as const)]}
        onChoose={(type) => onChange({ type })}
      />
    </div>
  );
}
