import { countOf } from '../../../domain/text.ts';
import { HOUR } from '../../../domain/time.ts';
import { done, type Handlers } from '../../infra/http/handlers.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import type { Services } from '../services.ts';
import { generatePosts } from './generate-posts.ts';
import { rewriteText } from './rewrite-text.ts';
import { cancelRun, discardRun, resumeRun } from './runs/control.ts';
import { editPost, shareSettings } from './runs/edit-post.ts';
import { revisePost } from './runs/revise-post.ts';
import { getRun } from './runs/rows.ts';
import { scheduleRun } from './runs/schedule-run.ts';
import { startRequestedRun } from './runs/start-run.ts';
import { listRuns, pageOfRun, viewRun } from './runs/views.ts';

const REQUESTS: RateLimit = { name: 'generate', what: 'requests for posts', max: 300, windowMs: HOUR };
const RUNS: RateLimit = { name: 'runs', what: 'runs', max: 60, windowMs: HOUR };

export const generationHandlers = (services: Services) =>
  ({
    async 'POST /api/generate-posts'({ caller, body }) {
      await countAttempt(services, REQUESTS, caller.userId);
      return generatePosts(services, caller.workspace, body);
    },
    async 'POST /api/rewrite'({ caller, body }) {
      await countAttempt(services, REQUESTS, caller.userId);
      return rewriteText(services, caller.workspace.id, body);
    },
    async 'POST /api/runs'({ caller: { userId, workspace }, body }) {
      await countAttempt(services, RUNS, userId);
      return viewRun(services, workspace.id, await startRequestedRun(services, workspace, body));
    },
    'GET /api/runs': ({ caller }) => listRuns(services.db, caller.workspace.id),
    'GET /api/runs/:id': ({ caller, params }) => viewRun(services, caller.workspace.id, params.id),
    async 'DELETE /api/runs/:id'({ caller, params }) {
      await discardRun(services.db, caller.workspace.id, params.id);
      return done('The run was discarded.');
    },
    async 'POST /api/runs/:id/cancel'({ caller: { workspace }, params }) {
      await cancelRun(services, workspace.id, params.id);
      return viewRun(services, workspace.id, params.id);
    },
    async 'POST /api/runs/:id/resume'({ caller: { userId, workspace }, params, body }) {
      await countAttempt(services, RUNS, userId);
      await resumeRun(services, workspace.id, params.id, body);
      return viewRun(services, workspace.id, params.id);
    },
    'GET /api/runs/:id/posts': async ({ caller, params, query }) =>
      pageOfRun(services, await getRun(services.db, caller.workspace.id, params.id), query),
    'POST /api/runs/:id/schedule': ({ caller, params, body }) =>
      scheduleRun(services, caller.workspace, params.id, body),
    'PUT /api/generated-posts/:id': ({ caller, params, body }) =>
      editPost(services, caller.workspace, params.id, body),
    async 'POST /api/generated-posts/:id/revise'({ caller, params, body }) {
      await countAttempt(services, REQUESTS, caller.userId);
      return revisePost(services, caller.workspace.id, params.id, body);
    },
    async 'POST /api/generated-posts/:id/share-settings'({ caller, params }) {
      const count = await shareSettings(services, caller.workspace.id, params.id);
      return done(`${countOf(count, 'post')} now with these settings.`);
    },
  }) satisfies Partial<Handlers>;
