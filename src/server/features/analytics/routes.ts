import { and } from 'drizzle-orm';
import { Temporal } from 'temporal-polyfill';
import { done, type Handlers } from '../../infra/http/handlers.ts';
import type { Services } from '../services.ts';
import {
  countByDay,
  countMedia,
  countTypes,
  firstSteps,
  setGoal,
  summarisePosts,
} from './dashboard/counts.ts';
import { compareWriters, engagementTrend, topPost } from './dashboard/engagement.ts';
import { listFollowers } from './dashboard/followers.ts';
import { fallsWithin, isDated, isUpcoming } from './dashboard/post-filters.ts';
import { listPosts } from './dashboard/post-lists.ts';

export function analyticsHandlers(services: Services) {
  const { db, clock } = services;
  return {
    'GET /api/dashboard/posts-summary': ({ caller }) => summarisePosts(services, caller.workspace),
    'GET /api/dashboard/ai-performance': ({ caller }) => compareWriters(services, caller.workspace),
    'GET /api/dashboard/post-types-distribution': ({ caller }) => countTypes(db, caller.workspace.id),
    'GET /api/dashboard/engagement-trend': ({ caller }) => engagementTrend(services, caller.workspace),
    'GET /api/dashboard/top-post': ({ caller }) => topPost(services, caller.workspace.id),
    'GET /api/dashboard/followers': ({ caller }) => listFollowers(services, caller.workspace.id),
    'GET /api/dashboard/month': ({ caller, query }) => countByDay(db, caller.workspace, query.month),
    'GET /api/dashboard/first-steps': ({ caller }) => firstSteps(db, caller.workspace.id),

    'GET /api/dashboard/upcoming-posts': ({ caller, query }) =>
      listPosts(db, caller.workspace.id, isUpcoming(clock()), query.limit),

    'GET /api/dashboard/media-stats': async ({ caller }) => ({
      totalMedia: await countMedia(db, caller.workspace.id),
    }),

    'GET /api/dashboard/day'({ caller: { workspace }, query }) {
      const onDay = fallsWithin(Temporal.PlainDate.from(query.date), 1, workspace.timeZone);
      return listPosts(db, workspace.id, and(onDay, isDated), query.limit);
    },

    async 'PUT /api/dashboard/goal'({ caller, body }) {
      await setGoal(db, caller.workspace.id, body.postsPerWeek);
      return done('Weekly goal saved.');
    },
  } satisfies Partial<Handlers>;
}
