import type { Handlers } from '../../features/handlers.ts';
import { answerChange, describeScheduled } from '../../features/posts/answer-change.ts';
import type { Services } from '../../features/services.ts';
import { changeMany } from './change-many.ts';
import { createPost } from './create-post.ts';

/** The routes of posts that also need a later feature: a saved post may come from a run, and a bulk action may reword. */
export const postWorkflowHandlers = (services: Services) =>
  ({
    async 'POST /api/save-post'({ actor, body }) {
      const { id, repeated } = await createPost(services, actor, body);
      return { ...(await answerChange(services, actor, id, describeScheduled)), repeated };
    },

    'POST /api/posts/bulk': async ({ actor, body }) => ({
      success: true,
      ...(await changeMany(services, actor, body)),
    }),
  }) satisfies Partial<Handlers>;
