import { eq } from 'drizzle-orm';
import { countOf } from '../../../domain/text/words.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { done, type Handlers } from '../../infra/http/handlers.ts';
import { browserOrigin } from '../../infra/http/origins.ts';
import { isApprovalRequired } from '../posts/approval/gate.ts';
import { historyOf } from '../posts/approval/history.ts';
import { reviewLinks } from '../posts/approval/tables.ts';
import type { Services } from '../services.ts';
import { addComment } from './comments.ts';
import { approvePosts, askApproval, requestChanges } from './decide.ts';
import { listQueue, requireApproval } from './queue.ts';
import { createLink, listLinks, revokeLink } from './review-links.ts';
import { reviewHandlers } from './review-routes.ts';

export function approvalHandlers(services: Services) {
  const { db, config } = services;
  return {
    ...reviewHandlers(services),

    'GET /api/approvals': ({ caller, query }) => listQueue(db, caller.workspace.id, query),

    'GET /api/approvals/setting': async ({ caller }) => ({
      required: await isApprovalRequired(db, caller.workspace.id),
    }),

    async 'PUT /api/approvals/setting'({ caller, body: { required } }) {
      await requireApproval(services, caller.workspace.id, required);
      const message = required
        ? 'Every post now needs approval.'
        : 'New posts need no approval. Those that are waiting still do.';
      return { ...done(message), required };
    },

    async 'POST /api/approvals/approve'({ caller, body }) {
      const outcome = await approvePosts(services, caller.workspace, caller, body.posts);
      return { ...done(`${countOf(outcome.approved.length, 'post')} approved.`), ...outcome };
    },

    async 'POST /api/posts/:id/request-changes'({ caller, params, body }) {
      await requestChanges(services, caller.workspace, caller, params.id, body.note);
      return done('Change requested. The post is held.');
    },

    async 'POST /api/posts/:id/ask-approval'({ caller, params }) {
      await askApproval(services, caller, params.id);
      return done('The post now waits for approval.');
    },

    'GET /api/posts/:id/history': ({ caller, params }) => historyOf(db, caller.workspace.id, params.id),

    async 'POST /api/posts/:id/comments'({ caller, params, body }) {
      await addComment(services, caller, params.id, body.text);
      return done('Comment added.');
    },

    async 'POST /api/review-links'({ caller, body, request }) {
      const origin = browserOrigin(config, request);
      const made = eq(reviewLinks.id, await createLink(services, caller, body));
      return {
        ...done('The link is ready.'),
        ...onlyRow(await listLinks(services, caller.workspace.id, origin, made)),
      };
    },

    'GET /api/review-links': ({ caller, request }) =>
      listLinks(services, caller.workspace.id, browserOrigin(config, request)),

    async 'DELETE /api/review-links/:id'({ caller, params }) {
      await revokeLink(db, caller.workspace.id, params.id);
      return done('The link no longer works.');
    },
  } satisfies Partial<Handlers>;
}
