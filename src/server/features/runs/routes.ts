import { countOf } from '../../../domain/text.ts';
import { HOUR } from '../../../domain/time.ts';
import { done, type Handlers } from '../../infra/http/handlers.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import type { Services } from '../services.ts';
import { generatePosts } from './generate-posts.ts';
import { rewriteText } from './rewrite-text.ts';
import { cancelRun, discardRun, resumeRun } from './control.ts';
import { editRunPost, shareSettings } from './edit-post.ts';
import { requireOwnRun, requireOwnRunPost } from './own-run.ts';
import { revisePost } from './revise-post.ts';
import { getRun } from './rows.ts';
import { scheduleRun } from './schedule-run.ts';
import { startRequestedRun } from './start-run.ts';
import { listRuns, pageOfRun, viewRun } from './views.ts';

const REQUESTS: RateLimit = { name: 'generate', what: 'requests for posts', max: 300, windowMs: HOUR };
const RUNS: RateLimit = { name: 'runs', what: 'runs', max: 60, windowMs: HOUR };

export const generationHandlers = (services: Services) =>
  ({
    async 'POST /api/generate-posts'({ caller, body }) {
      await countAttempt(services, REQUESTS, caller.userId);
      if (body.runId) await requireOwnRun(services.db, caller, body.runId);
      return generatePosts(services, caller, body);
    },
    async 'POST /api/rewrite'({ caller, body }) {
      await countAttempt(services, REQUESTS, caller.userId);
      return rewriteText(services, caller.workspace.id, body);
    },
    async 'POST /api/runs'({ caller, body }) {
      await countAttempt(services, RUNS, caller.userId);
      return viewRun(services, caller.workspace.id, await startRequestedRun(services, caller, body));
    },
    'GET /api/runs': ({ caller }) => listRuns(services.db, caller.workspace.id),
    'GET /api/runs/:id': ({ caller, params }) => viewRun(services, caller.workspace.id, params.id),
    async 'DELETE /api/runs/:id'({ caller, params }) {
      await requireOwnRun(services.db, caller, params.id);
      await discardRun(services.db, caller.workspace.id, params.id);
      return done('The run was discarded.');
    },
    async 'POST /api/runs/:id/cancel'({ caller, params }) {
      const { workspace } = caller;
      await requireOwnRun(services.db, caller, params.id);
      await cancelRun(services, workspace.id, params.id);
      return viewRun(services, workspace.id, params.id);
    },
    async 'POST /api/runs/:id/resume'({ caller, params, body }) {
      const { userId, workspace } = caller;
      await requireOwnRun(services.db, caller, params.id);
      await countAttempt(services, RUNS, userId);
      await resumeRun(services, workspace.id, params.id, body);
      return viewRun(services, workspace.id, params.id);
    },
    'GET /api/runs/:id/posts': async ({ caller, params, query }) =>
      pageOfRun(services, await getRun(services.db, caller.workspace.id, params.id), query),
    async 'POST /api/runs/:id/schedule'({ caller, params, body }) {
      await requireOwnRun(services.db, caller, params.id);
      return scheduleRun(services, caller, params.id, body);
    },
    async 'PUT /api/generated-posts/:id'({ caller, params, body }) {
      await requireOwnRunPost(services.db, caller, params.id);
      return editRunPost(services, caller.workspace, params.id, body);
    },
    async 'POST /api/generated-posts/:id/revise'({ caller, params, body }) {
      await countAttempt(services, REQUESTS, caller.userId);
      await requireOwnRunPost(services.db, caller, params.id);
      return revisePost(services, caller.workspace.id, params.id, body);
    },
    async 'POST /api/generated-posts/:id/share-settings'({ caller, params }) {
      await requireOwnRunPost(services.db, caller, params.id);
      const count = await shareSettings(services, caller.workspace.id, params.id);
      return done(`${countOf(count, 'post')} now with these settings.`);
    },
  }) satisfies Partial<Handlers>;
