import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { InboxItem } from '../../../contract/inbox.ts';
import { MAX_DRAFTS } from '../../../domain/answers/limits.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { SECOND } from '../../../domain/time/durations.ts';
import { api, type Input } from '../../api/client.ts';
import { useMay } from '../../shared/workspace/use-workspaces.ts';

export type Filters = Pick<NonNullable<Input<'GET /api/inbox'>['query']>, 'state' | 'kind' | 'network'>;

/** One comment, or one person's messages. `lead` is the one that is answered. */
export interface Row {
  lead: InboxItem;
  /** Oldest first. */
  items: InboxItem[];
}

const READ_EVERY = 15 * SECOND;

/**
 * The list, a page at a time. A row that is acted on keeps its place, so that no other slides under the finger,
 * until the filters change or the networks are checked.
 */
export function useInbox(filters: Filters, checkedAt: number) {
  const query = useInfiniteQuery({
    queryKey: ['GET /api/inbox', 'pages', filters],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam: cursor, signal }) =>
      api('GET /api/inbox', { query: { ...filters, cursor }, signal }),
    getNextPageParam: ({ next }) => next ?? undefined,
    refetchInterval: READ_EVERY,
  });
  const [kept, setKept] = useState<{ at: number; row: Row; since: number }[]>([]);
  const round = JSON.stringify([filters, checkedAt]);
  const [keptRound, setKeptRound] = useState(round);
  if (keptRound !== round) {
    setKeptRound(round);
    setKept([]);
  }

  const listed = new Map(query.data?.pages.flatMap(({ items }) => items).map((item) => [item.id, item]));
  const keptIds = new Set(kept.flatMap(({ row }) => row.items.map(({ id }) => id)));
  const rows = rowsOf([...listed.values()].filter(({ id }) => !keptIds.has(id)));
  for (const { at, row, since } of kept.toSorted((a, b) => a.at - b.at)) {
    const newer = query.dataUpdatedAt > since ? listed.get(row.lead.id) : undefined;
    rows.splice(at, 0, { ...row, lead: newer ?? row.lead });
  }

  function keep(changed: InboxItem): void {
    const at = rows.findIndex(({ items }) => items.some(({ id }) => id === changed.id));
    const row = rows[at];
    if (!row) return;
    const others = (all: typeof kept) => all.filter((one) => one.row.items !== row.items);
    const since = Date.now();
    setKept((all) => [...others(all), { at, row: { ...row, lead: changed }, since }]);
  }

  return { query, rows, keep, open: query.data?.pages[0]?.open };
}

function rowsOf(items: InboxItem[]): Row[] {
  const together = groupBy(items, ({ id, kind, conversation, state }) =>
    kind === 'message' ? `${conversation} ${state}` : id,
  );
  return [...together.values()].flatMap((group) => {
    const [lead] = group;
    return lead ? [{ lead, items: group.toSorted((a, b) => a.writtenAt.localeCompare(b.writtenAt)) }] : [];
  });
}

/** The rows' ready answers and products. They are read again often, so that a changed price is not sent. */
export function useDrafts(rows: Row[]) {
  const items = rows
    .map(({ lead }) => lead)
    .filter(({ state, asks }) => state === 'open' || asks.length > 0)
    .slice(0, MAX_DRAFTS);
  const { data } = useQuery({
    queryKey: ['POST /api/inbox/drafts', items.map(({ id, text }) => [id, text])],
    queryFn: ({ signal }) =>
      api('POST /api/inbox/drafts', { body: { ids: items.map(({ id }) => id) }, signal }),
    enabled: useMay('editor') && items.length > 0,
    placeholderData: (before) => before,
    refetchInterval: 2 * READ_EVERY,
    gcTime: 0,
  });
  return new Map(data?.drafts.map((draft) => [draft.itemId, draft]));
}
