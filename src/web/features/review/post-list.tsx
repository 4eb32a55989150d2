import { keepPreviousData } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { RunView } from '../../../contract/runs.ts';
import { POST_TYPES, type PostType } from '../../../domain/brief.ts';
import { NETWORK_NAMES, type Network } from '../../../domain/networks/network.ts';
import type { RunFilter } from '../../../domain/runs.ts';
import { capitalise } from '../../../domain/text.ts';
import { causeOf } from '../../api/client.ts';
import { queryClient, refresh, useApi } from '../../api/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/fields.tsx';
import { Failure, Loading } from '../../ui/states.tsx';
import { PostCard } from './post-card.tsx';
import { writtenIn } from './run-cache.ts';
import type { Edits } from './use-edits.ts';

// Pages, not a growing list, so that 450 posts weigh no more on a phone than twelve.
export const PAGE_SIZE = 12;

interface View {
  show: RunFilter;
  network: Network | '';
  type: PostType | '';
  offset: number;
}

export function PostList({ run, edits, isLocked }: { run: RunView; edits: Edits; isLocked: boolean }) {
  const [view, setView] = useState<View>({ show: 'all', network: '', type: '', offset: 0 });
  const { show, network, type, offset } = view;
  const query = { show, network: network || undefined, type: type || undefined, offset, limit: PAGE_SIZE };
  const page = useApi(
    'GET /api/runs/:id/posts',
    { params: { id: run.id }, query },
    { placeholderData: keepPreviousData, gcTime: 0 },
  );
  const total = page.data?.total ?? 0;

  // While the run is written, a full page with another after it has nothing new to show.
  const news = run.writing && total > offset + PAGE_SIZE ? 'none' : `${writtenIn(run)} ${run.writing}`;
  const seen = useRef(news);
  useEffect(() => {
    if (seen.current !== news) void readAgain();
    seen.current = news;
  }, [news]);

  const top = useRef<HTMLDivElement>(null);
  function turn(pages: number) {
    setView({ ...view, offset: offset + pages * PAGE_SIZE });
    top.current?.focus({ preventScroll: true });
    top.current?.scrollIntoView();
  }

  return (
    <div ref={top} tabIndex={-1} className="space-y-4 outline-none">
      <Filters run={run} view={view} onChange={(change) => setView({ ...view, ...change, offset: 0 })} />
      {page.isPending && <Loading label="Opening your posts..." />}
      {page.isError && !page.data && (
        <Failure title="The posts could not be loaded." cause={causeOf(page.error)} onRetry={page.refetch} />
      )}
      {page.data?.posts.length === 0 && (
        <p className="py-8 text-center text-muted">No posts match these filters.</p>
      )}
      <fieldset
        disabled={isLocked}
        className={`grid min-w-0 grid-cols-1 gap-4 md:grid-cols-2 lg:grid-cols-3 ${page.isPlaceholderData ? 'opacity-50' : ''}`}
      >
        {page.data?.posts.map((post) => (
          <PostCard key={post.id} post={edits.apply(post)} edits={edits} />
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

// A first read that is still on its way is joined, not replaced, and it may be too old.
async function readAgain(): Promise<void> {
  await queryClient.cancelQueries({ queryKey: ['GET /api/runs/:id/posts'] });
  await refresh('GET /api/runs/:id/posts');
}

interface FiltersProps {
  run: RunView;
  view: View;
  onChange: (change: Partial<View>) => void;
}

function Filters({ run: { counts, platforms }, view, onChange }: FiltersProps) {
  return (
    <div className="grid grid-cols-2 gap-3 sm:max-w-2xl sm:grid-cols-3">
      <Choice
        label="Show posts"
        className="max-sm:col-span-2"
        value={view.show}
        options={[
          ['all', `All (${counts.unsaved + counts.saved})`],
          ['unsaved', `To review (${counts.unsaved})`],
          ['attention', `Need attention (${counts.attention})`],
          ['saved', `Saved (${counts.saved})`],
          ['dropped', `Dropped (${counts.dropped})`],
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
