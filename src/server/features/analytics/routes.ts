import { done, type Handlers } from '../handlers.ts';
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
import { listDay, listUpcoming } from './dashboard/post-lists.ts';

export function analyticsHandlers(services: Services) {
  const { db } = services;
  return {
    'GET /api/dashboard/posts-summary': ({ actor }) => summarisePosts(services, actor.workspace),
    'GET /api/dashboard/ai-performance': ({ actor }) => compareWriters(services, actor.workspace),
    'GET /api/dashboard/post-types-distribution': ({ actor }) => countTypes(db, actor.workspace.id),
    'GET /api/dashboard/engagement-trend': ({ actor }) => engagementTrend(services, actor.workspace),
    'GET /api/dashboard/top-post': ({ actor }) => topPost(services, actor.workspace.id),
    'GET /api/dashboard/followers': ({ actor }) => listFollowers(services, actor.workspace.id),
    'GET /api/dashboard/month': ({ actor, query }) => countByDay(db, actor.workspace, query.month),
    'GET /api/dashboard/first-steps': ({ actor }) => firstSteps(db, actor.workspace.id),

    'GET /api/dashboard/upcoming-posts': ({ actor, query }) =>
      listUpcoming(services, actor.workspace, query.limit),

    'GET /api/dashboard/media-stats': async ({ actor }) => ({
      totalMedia: await countMedia(db, actor.workspace.id),
    }),

    'GET /api/dashboard/day': ({ actor, query }) => listDay(db, actor.workspace, query.date, query.limit),

    async 'PUT /api/dashboard/goal'({ actor, body }) {
      await setGoal(db, actor.workspace.id, body.postsPerWeek);
      return done('Weekly goal saved.');
    },
  } satisfies Partial<Handlers>;
}
