import type { PagePath } from '../../domain/site/pages.ts';
import { askEarly, openWithCopies, waitForFirstAnswers } from '../api/queries.ts';
import { firstPeriod } from '../features/calendar/first-period.ts';
import { pageQuery } from '../shared/posts/page-query.ts';

/**
 * Each page's first calls, which start while its code is still being fetched and run. The page finds them
 * in the query cache, so the input must be the same as in its `useApi`. A call that the address can narrow
 * is left to the page when the address has a query.
 */
const LOADERS: Partial<Record<PagePath, (search: URLSearchParams) => void>> = {
  '/dashboard'() {
    askEarly('GET /api/needs-you', { query: { workspaces: 'all' } });
    askEarly('GET /api/dashboard/posts-summary');
    askEarly('GET /api/dashboard/ai-performance');
    askEarly('GET /api/dashboard/upcoming-posts', { query: { limit: 3 } });
    askEarly('GET /api/dashboard/media-stats');
    askEarly('GET /api/dashboard/post-types-distribution');
    askEarly('GET /api/dashboard/engagement-trend');
    askEarly('GET /api/dashboard/top-post');
    askEarly('GET /api/dashboard/followers');
    askEarly('GET /api/dashboard/first-steps');
  },
  '/post-scheduler'(search) {
    if (isPlain(search)) askEarly('GET /api/posts/scheduled', { query: pageQuery({}, 1) });
    askEarly('GET /api/posts/pause');
  },
  '/calendar'(search) {
    if (isPlain(search)) askEarly('GET /api/calendar', { query: firstPeriod() });
    askEarly('GET /api/slots');
    askEarly('GET /api/usage');
  },
  '/approvals'(search) {
    if (isPlain(search)) askEarly('GET /api/approvals', { query: { show: 'pending', offset: 0 } });
  },
  '/compose'(search) {
    const id = search.get('post');
    if (id) askEarly('GET /api/posts/:id', { params: { id } }, { gcTime: 0 });
    askEarly('GET /api/platforms');
    askEarly('GET /api/site');
  },
  '/ai-post-creation'() {
    askEarly('GET /api/runs');
    askEarly('GET /api/platforms');
    askEarly('GET /api/site');
  },
  '/campaigns'() {
    askEarly('GET /api/campaigns');
    askEarly('GET /api/usage');
  },
  '/inbox': () => askEarly('GET /api/usage'),
  '/analytics': () => askEarly('GET /api/usage'),
};

export function startCalls(page: PagePath, search: URLSearchParams): void {
  // A network's return is about to trade its code for another session.
  if (search.has('token')) return;
  // Over HTTP/1.1 only six calls go at once, so those that every page waits for go first.
  askEarly('GET /api/auth/profile');
  askEarly('GET /api/workspaces');
  LOADERS[page]?.(search);
}

/** For the first page of a visit, which can open on this device's copies while its calls are out. */
export async function openFirstPage(page: PagePath, search: URLSearchParams): Promise<void> {
  startCalls(page, search);
  await openWithCopies(page);
  await waitForFirstAnswers();
}

const isPlain = (search: URLSearchParams) => String(search) === '';
