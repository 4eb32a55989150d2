import { keepPreviousData } from '@tanstack/react-query';
import { ArrowDown, ArrowUp, ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type { Listing } from '../../../contract/analytics.ts';
import { MEASURE_NAMES } from '../../../domain/results/figures.ts';
import { useApi } from '../../api/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Answer, Card } from '../../ui/card.tsx';
import { Choice } from '../../ui/fields.tsx';
import { POST_FIGURES, PostRow } from './post-row.tsx';
import type { Scope } from './use-scope.ts';

const PAGE = 10;
const WIDTHS: Partial<Record<Listing['sort'], string>> = {
  views: 'w-20',
  likes: 'w-20',
  shares: 'w-20',
  sales: 'w-28',
};
const SORTS = [
  ['publishedAt', 'Published'] as const,
  ...POST_FIGURES.map((key) => [key, MEASURE_NAMES[key]] as const),
  ['sales', 'Recorded sales'] as const,
];

export function PostsCard({ scope }: { scope: Scope }) {
  const [listing, setListing] = useState<Listing>({
    sort: 'interactions',
    order: 'desc',
    offset: 0,
    limit: PAGE,
  });
  const query = useApi(
    'GET /api/analytics/posts',
    { query: { ...scope, ...listing } },
    { placeholderData: keepPreviousData },
  );
  const { sort, order, offset } = listing;
  const Arrow = order === 'desc' ? ArrowDown : ArrowUp;
  const direction = order === 'desc' ? 'descending' : 'ascending';
  const sortBy = (key: Listing['sort']) =>
    setListing({
      ...listing,
      sort: key,
      order: key === sort && order === 'desc' ? 'asc' : 'desc',
      offset: 0,
    });
  const turn = (pages: number) => setListing({ ...listing, offset: offset + pages * PAGE });

  return (
    <Card title="Posts">
      <div className="mb-3 flex items-end gap-2 xl:hidden">
        <Choice label="Sort by" value={sort} options={SORTS} onChoose={sortBy} className="flex-1" />
        <Button
          size="compact"
          aria-label={`Reverse the order, now ${direction}`}
          onClick={() => sortBy(sort)}
        >
          <Arrow />
        </Button>
      </div>
      <Answer query={query}>
        {({ total, posts }) => (
          <>
            <table aria-busy={query.isPlaceholderData} className="w-full text-sm max-xl:block xl:table-fixed">
              <thead className="text-xs text-muted max-xl:hidden">
                <tr>
                  {SORTS.map(([key, label], column) => (
                    <th
                      key={key}
                      aria-sort={key === sort ? direction : undefined}
                      className={column === 0 ? 'text-left' : `text-right ${WIDTHS[key] ?? 'w-24'}`}
                    >
                      <button
                        type="button"
                        onClick={() => sortBy(key)}
                        className={`inline-flex min-h-11 items-center gap-0.5 text-right font-semibold hover:text-ink ${key === sort ? 'text-accent' : ''}`}
                      >
                        {key === sort && <Arrow size={13} />}
                        {label}
                      </button>
                    </th>
                  ))}
                  <th className="w-16">
                    <span className="sr-only">Actions</span>
                  </th>
                </tr>
              </thead>
              <tbody className="max-xl:block">
                {posts.map((post) => (
                  <PostRow key={post.id} post={post} />
                ))}
              </tbody>
            </table>
            <div className="flex items-center gap-2 border-t border-line pt-3">
              <output className="flex-1 text-sm text-muted">
                {Math.min(total, offset + 1)} to {Math.min(total, offset + PAGE)} of{' '}
                {total.toLocaleString('en')}
              </output>
              <Button
                size="compact"
                aria-label="Previous page"
                disabled={offset === 0}
                onClick={() => turn(-1)}
              >
                <ChevronLeft />
              </Button>
              <Button
                size="compact"
                aria-label="Next page"
                disabled={offset + PAGE >= total}
                onClick={() => turn(1)}
              >
                <ChevronRight />
              </Button>
            </div>
          </>
        )}
      </Answer>
    </Card>
  );
}
