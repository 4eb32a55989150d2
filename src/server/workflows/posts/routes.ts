import { done, type Handlers } from '../../features/handlers.ts';
import { answerChange, describeScheduled } from '../../features/posts/answer-change.ts';
import { getPostView } from '../../features/posts/post-views.ts';
import type { Services } from '../../features/services.ts';
import { browserOrigin } from '../../infra/http/origins.ts';
import { changeMany } from './change-many.ts';
import { createPost } from './create-post.ts';
import { deletePublished } from './delete-published.ts';
import { editLivePost } from './edit-live-post.ts';
import { postsOfPlan, sendToClient } from './send-to-client.ts';

/** The routes of posts that also need a later feature: a saved post or a client's link may come from a run, a bulk action may reword, and a change to a published post reaches its repeats. */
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

    async 'PUT /api/deliveries/:id/published'({ actor, params, body }) {
      const { postId, message } = await editLivePost(services, actor, params.id, body);
      return { ...done(message), post: await getPostView(services.db, actor.workspace.id, postId) };
    },

    async 'DELETE /api/deliveries/:id/published'({ actor, params }) {
      const { postId, message } = await deletePublished(services, actor, params.id);
      return { ...done(message), post: await getPostView(services.db, actor.workspace.id, postId) };
    },

    async 'POST /api/review-links'({ actor, body, request }) {
      const link = await sendToClient(services, actor, body, browserOrigin(services.config, request));
      return { ...done('The link is ready.'), ...link };
    },

    async 'GET /api/review-links/preview'({ actor, query }) {
      const { scheduled, drafts } = await postsOfPlan(services.db, actor, query);
      return { scheduled: scheduled.length, drafts: drafts.length };
    },
  }) satisfies Partial<Handlers>;
