import { MINUTE } from '../../../domain/time/durations.ts';
import { useApi } from '../../api/queries.ts';

const NOTHING = { posts: 0, approvals: 0, changes: 0, accounts: 0, elsewhere: 0 };

/** Also read again whenever posts, approvals or accounts are: see `refresh`. */
export function useNeedsYouCounts() {
  const options = { staleTime: MINUTE, refetchInterval: MINUTE };
  return useApi('GET /api/needs-you/counts', undefined, options).data ?? NOTHING;
}
