import { Megaphone } from 'lucide-react';
import { useLocation } from 'react-router';
import { findPage, type PagePath } from '../../../domain/site/pages.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import { useApi } from '../../api/queries.ts';
import { useFacts } from '../../shared/site/facts.tsx';
import { useMay, useWorksAlone } from '../../shared/workspace/use-workspaces.ts';
import { ACCOUNT, BUSINESS, holds, WORK, type Place, type Tab } from './places.ts';

// A viewer creates nothing, but may read campaigns.
const CAMPAIGNS: Place = {
  to: '/campaigns',
  label: 'Campaigns',
  Icon: Megaphone,
  alsoHolds: ['/campaigns/:id'],
};

export interface ShownTab extends Tab {
  isCurrent: boolean;
  /** How many things there need the user. */
  count: number;
}

export interface ShownPlace extends Place {
  isCurrent: boolean;
  count: number;
  tabs: ShownTab[];
}

/** The menu as this user sees it, in groups. */
export function usePlaces(): ShownPlace[][] {
  const { pathname, search } = useLocation();
  const [mayWrite, isAlone, { selling }] = [useMay('contributor'), useWorksAlone(), useFacts()];
  const isOperator = useApi('GET /api/operator', undefined, { staleTime: Infinity }).data?.operator;
  const counts = useNeeds();
  const page = findPage(pathname);
  // The composer also edits saved posts, which is no way of creating one.
  const isEditing = page === '/compose' && new URLSearchParams(search).has('post');

  const isOffered = ({ to }: Place) => (to === '/admin' ? isOperator : selling || to !== '/pricing');
  function show(place: Place): ShownPlace {
    const tabs = (place.tabs ?? [])
      .map((tab) => ({ ...tab, isCurrent: !isEditing && tab.to === page, count: counts[tab.to] ?? 0 }))
      .filter(({ forTeams, isCurrent }) => isCurrent || !forTeams || !isAlone);
    return {
      ...place,
      tabs,
      isCurrent: holds(place, isEditing ? '/post-scheduler' : page),
      count: place.tabs ? tabs.reduce((sum, { count }) => sum + count, 0) : (counts[place.to] ?? 0),
    };
  }
  return [WORK, BUSINESS, ACCOUNT].map((group) =>
    group
      .filter(isOffered)
      .map((place) => show(place.to === '/ai-post-creation' && !mayWrite ? CAMPAIGNS : place)),
  );
}

function useNeeds(): Partial<Record<PagePath, number | undefined>> {
  const { data } = useApi('GET /api/needs-you/counts', undefined, { refetchInterval: MINUTE });
  return {
    '/post-scheduler': data?.posts,
    '/approvals': data && data.approvals + data.changes,
    '/inbox': data?.inbox,
    '/manageplatforms': data?.accounts,
  };
}
