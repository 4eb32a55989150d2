import { useState } from 'react';
import { useSearchParams } from 'react-router';
import type { PostStatus } from '../../../domain/posts/delivery.ts';
import { usualView, VIEWS } from './periods.ts';

export const STATE_FILTERS = {
  upcoming: { label: 'Upcoming', statuses: ['scheduled', 'held', 'sending', 'processing'] },
  attention: { label: 'Needs you', statuses: ['held', 'failed', 'unconfirmed', 'partial', 'reminded'] },
  drafts: { label: 'Drafts', statuses: ['draft'] },
  posted: { label: 'Sent', statuses: ['published', 'partial', 'shared'] },
} satisfies Record<string, { label: string; statuses: PostStatus[] }>;

export type Address = ReturnType<typeof useAddress>;

/** What is shown is kept in the address, so that a reload, Back and a shared link all show the same. */
export function useAddress(today: string) {
  const [params, setParams] = useSearchParams();
  const [firstView] = useState(usualView);
  const isAllClients = useIsAllClients();
  const date = params.get('date') ?? '';

  return {
    view: VIEWS.find((view) => view === params.get('view')) ?? firstView,
    date: isDate(date) ? date : today,
    isAllClients,
    account: params.get('account') ?? '',
    show: (Object.keys(STATE_FILTERS) as (keyof typeof STATE_FILTERS)[]).find(
      (filter) => filter === params.get('show'),
    ),
    set(name: 'view' | 'date' | 'account' | 'show' | 'clients', value: string) {
      const next = new URLSearchParams(location.search);
      if (value) next.set(name, value);
      else next.delete(name);
      setParams(next);
    },
  };
}

export const useIsAllClients = () => useSearchParams()[0].get('clients') === 'all';

function isDate(text: string): boolean {
  return /^20\d\d-\d\d-\d\d$/.test(text) && text > '2001' && new Date(text).toJSON()?.startsWith(text);
}
