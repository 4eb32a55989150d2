import { and } from 'drizzle-orm';
import { Temporal } from 'temporal-polyfill';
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
import { fallsWithin, isDated, isUpcoming } from './dashboard/post-filters.ts';
import { listPosts } from './dashboard/post-lists.ts';

export function analyticsHandlers(services: Services) {
  const { db, clock } = services;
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
      listPosts(db, actor.workspace.id, isUpcoming(clock()), query.limit),

    'GET /api/dashboard/media-stats': async ({ actor }) => ({
      totalMedia: await countMedia(db, actor.workspace.id),
    }),

    'GET /api/dashboard/day'({ actor: { workspace }, query }) {
      const onDay = fallsWithin(Temporal.PlainDate.from(query.date), 1, workspace.timeZone);
      return listPosts(db, workspace.id, and(onDay, isDated), query.limit);
    },

    async 'PUT /api/dashboard/goal'({ actor, body }) {
      await setGoal(db, actor.workspace.id, body.postsPerWeek);
      return done('Weekly goal saved.');
    },
  } satisfies Partial<Handlers>;
}
