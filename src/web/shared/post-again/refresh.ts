import { refresh } from '../../api/queries.ts';

/** Reads again whatever shows the posts that wait. */
export const refreshPlans = () =>
  refresh(
    'GET /api/posts/scheduled',
    'GET /api/calendar',
    'GET /api/repeats',
    'GET /api/posts/:id/repeat',
    'GET /api/week',
    'GET /api/dashboard/upcoming-posts',
  );
