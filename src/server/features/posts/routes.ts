import { done, type Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import {
  answerChange,
  describeCancelled,
  describeEdited,
  describeScheduled,
  freshPostView,
  whyHeld,
} from './answer-change.ts';
import { cancelPost, schedulePost } from './change-schedule.ts';
import { isPaused } from './decide-holds.ts';
import { duplicatePost } from './duplicate-post.ts';
import { editPost } from './edit-post.ts';
import { mendThread } from './mend-thread.ts';
import { setPaused } from './pause.ts';
import { readPostTime } from './post-time.ts';
import { listPosts } from './post-views.ts';
import { resolveUnconfirmed } from './resolve-unconfirmed.ts';
import { tryPost } from './try-post.ts';

export function postHandlers(services: Services) {
  const { db, clock } = services;

  return {
    'GET /api/posts/scheduled': ({ actor, query }) => listPosts(db, actor.workspace, query),

    'POST /api/posts/check': ({ actor, body }) => tryPost(services, actor, body),

    'GET /api/posts/:id': ({ actor, params }) => freshPostView(services, actor, params.id),

    async 'PUT /api/posts/:id'({ actor, params, body }) {
      await editPost(services, actor, params.id, body);
      return answerChange(
        services,
        actor,
        params.id,
        body.scheduledTime ? describeScheduled : describeEdited,
      );
    },

    async 'POST /api/posts/:id/schedule'({ actor, params, body }) {
      await schedulePost(
        services,
        actor,
        params.id,
        readPostTime(body.scheduledTime || 'now', actor.workspace.timeZone, clock()),
      );
      return answerChange(services, actor, params.id, describeScheduled);
    },

    async 'POST /api/posts/:id/retry'({ actor, params }) {
      await schedulePost(services, actor, params.id, clock(), 'failed');
      return answerChange(services, actor, params.id, (post) => whyHeld(post) ?? 'Trying it again.');
    },

    async 'POST /api/posts/:id/cancel'({ actor, params }) {
      await cancelPost(services, actor, params.id);
      return answerChange(services, actor, params.id, describeCancelled);
    },

    'POST /api/posts/:id/duplicate': async ({ actor, params }) =>
      answerChange(
        services,
        actor,
        await duplicatePost(services, actor, params.id),
        () => 'Copied as a draft.',
      ),

    'GET /api/posts/pause': async ({ actor }) => ({ paused: await isPaused(db, actor.workspace.id) }),

    async 'PUT /api/posts/pause'({ actor, body: { paused } }) {
      await setPaused(services, actor.workspace.id, paused);
      return { ...done(paused ? 'All posting is paused.' : 'Posting has resumed.'), paused };
    },

    async 'POST /api/deliveries/:id/resolve'({ actor, params, body }) {
      const isThere = body.verdict === 'it-is-there';
      const postId = await resolveUnconfirmed(services, actor, params.id, isThere);
      return answerChange(
        services,
        actor,
        postId,
        (post) => whyHeld(post) ?? (isThere ? 'Marked as posted.' : 'Sending it again.'),
      );
    },

    async 'POST /api/deliveries/:id/thread'({ actor, params, body }) {
      const postId = await mendThread(services, actor, params.id, body);
      return answerChange(
        services,
        actor,
        postId,
        (post) => whyHeld(post) ?? (post.posted ? 'The thread ends there.' : 'Sending the rest.'),
      );
    },
  } satisfies Partial<Handlers>;
}
