import { useEffect, useState } from 'react';
import type { NeedItem } from '../../../contract/needs-you.ts';
import { SECOND } from '../../../domain/time/durations.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { useProfile } from '../../shared/session/session.ts';

const LONGEST_WAIT = 3 * SECOND;

export const LIVE = { refetchInterval: 30 * SECOND };

/** All calls start together. The page shows once they have ended, well or not, or one has kept it waiting. */
export function useDashboard() {
  const profile = useProfile();
  const calls = {
    needs: useApi('GET /api/needs-you', { query: { workspaces: 'all' } }, LIVE),
    summary: useApi('GET /api/dashboard/posts-summary', undefined, LIVE),
    writers: useApi('GET /api/dashboard/ai-performance', undefined, LIVE),
    upcoming: useApi('GET /api/dashboard/upcoming-posts', { query: { limit: 3 } }, LIVE),
    media: useApi('GET /api/dashboard/media-stats'),
    types: useApi('GET /api/dashboard/post-types-distribution'),
    trend: useApi('GET /api/dashboard/engagement-trend', undefined, LIVE),
    top: useApi('GET /api/dashboard/top-post', undefined, LIVE),
    followers: useApi('GET /api/dashboard/followers', undefined, LIVE),
    steps: useApi('GET /api/dashboard/first-steps', undefined, LIVE),
  };

  useAgreeingCounts(calls.needs.data);

  const [hasWaited, setHasWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setHasWaited(true), LONGEST_WAIT);
    return () => clearTimeout(timer);
  }, []);

  return {
    calls,
    name: profile.data?.fullName.trim() || 'Creator',
    isLoading: !hasWaited && [profile, ...Object.values(calls)].some(({ isFetched }) => !isFetched),
  };
}

/** The shell's counts and the list are read at different moments, so both are read again if they differ. */
function useAgreeingCounts(items: NeedItem[] | undefined): void {
  const counts = useApi('GET /api/needs-you/counts', undefined, { staleTime: Infinity }).data;
  const listed = items?.reduce((sum, { count }) => sum + count, 0);
  const counted = counts && Object.values(counts).reduce((sum, count) => sum + count, 0);
  useEffect(() => {
    if (listed === undefined || counted === undefined || listed === counted) return;
    void refresh('GET /api/needs-you', 'GET /api/needs-you/counts');
  }, [listed, counted]);
}
