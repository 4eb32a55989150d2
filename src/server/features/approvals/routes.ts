import { countOf } from '../../../domain/text/words.ts';
import { browserOrigin } from '../../infra/http/origins.ts';
import { done, type Handlers } from '../handlers.ts';
import { isApprovalRequired, requireApproval } from '../posts/approval-rule.ts';
import { historyOf } from '../posts/history.ts';
import type { Services } from '../services.ts';
import { addComment } from './comments.ts';
import { approvePosts, askApproval, requestChanges } from './decide.ts';
import { listQueue } from './queue.ts';
import { listLinks, revokeLink } from './review-links.ts';
import { reviewHandlers } from './review-routes.ts';

export function approvalHandlers(services: Services) {
  const { db, config } = services;
  return {
    ...reviewHandlers(services),

    'GET /api/approvals': ({ actor, query }) => listQueue(db, actor.workspace.id, query),

    'GET /api/approvals/setting': async ({ actor }) => ({
      required: await isApprovalRequired(db, actor.workspace.id),
    }),

    async 'PUT /api/approvals/setting'({ actor, body: { required } }) {
      await requireApproval(services, actor.workspace.id, required);
      const message = required
        ? 'Every post now needs approval.'
        : 'New posts need no approval. Those that are waiting still do.';
      return { ...done(message), required };
    },

    async 'POST /api/approvals/approve'({ actor, body }) {
      const outcome = await approvePosts(services, actor, body.posts);
      return { ...done(`${countOf(outcome.approved.length, 'post')} approved.`), ...outcome };
    },

    async 'POST /api/posts/:id/request-changes'({ actor, params, body }) {
      await requestChanges(services, actor, params.id, body.note);
      return done('Change requested. The post is held.');
    },

    async 'POST /api/posts/:id/ask-approval'({ actor, params }) {
      await askApproval(services, actor, params.id);
      return done('The post now waits for approval.');
    },

    'GET /api/posts/:id/history': ({ actor, params }) => historyOf(db, actor.workspace.id, params.id),

    async 'POST /api/posts/:id/comments'({ actor, params, body }) {
      await addComment(services, actor, params.id, body.text);
      return done('Team note added.');
    },

    'GET /api/review-links': ({ actor, request }) =>
      listLinks(services, actor.workspace.id, browserOrigin(config, request)),

    async 'DELETE /api/review-links/:id'({ actor, params }) {
      await revokeLink(db, actor.workspace.id, params.id);
      return done('The link no longer works.');
    },
  } satisfies Partial<Handlers>;
}
