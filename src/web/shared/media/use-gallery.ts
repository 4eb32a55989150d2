import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import type { MediaItem } from '../../../contract/media.ts';
import { api } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { useSettled } from '../../ui/use-settled.ts';

// Fills whole rows of two, three or five.
const PAGE_SIZE = 30;

export interface Filters {
  search: string;
  type: MediaItem['type'] | '';
  tag: string;
}

export const NO_FILTERS: Filters = { search: '', type: '', tag: '' };

export const refreshGallery = () =>
  refresh('GET /api/media', 'GET /api/media-gallery', 'GET /api/media/tags', 'GET /api/usage');

/** The gallery, a page at a time. */
export function useGallery({ search: typed, type, tag }: Filters) {
  const search = useSettled(typed);

  const query = useInfiniteQuery({
    queryKey: ['GET /api/media', 'pages', search, type, tag],
    initialPageParam: 0,
    // Asks for one more file than a page shows, to learn whether there is a next page.
    queryFn: ({ pageParam: offset, signal }) =>
      api('GET /api/media', { query: { search, type, tag, offset, limit: PAGE_SIZE + 1 }, signal }),
    getNextPageParam: (page, _, offset) => (page.length > PAGE_SIZE ? offset + PAGE_SIZE : undefined),
    placeholderData: keepPreviousData,
    // An upload elsewhere shifts the pages, which would show a file twice.
    select: ({ pages }) => [
      ...new Map(pages.flatMap((page) => page.slice(0, PAGE_SIZE)).map((item) => [item.id, item])).values(),
    ],
  });
  return { query, isFiltered: Boolean(typed || search || type || tag || query.isPlaceholderData) };
}
