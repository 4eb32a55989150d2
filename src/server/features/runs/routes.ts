import { countOf } from '../../../domain/text/words.ts';
import { HOUR } from '../../../domain/time/durations.ts';
import { done, type Handlers } from '../../infra/http/handlers.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import type { Services } from '../services.ts';
import { WRITING_REQUESTS } from '../writer/routes.ts';
import { cancelRun, discardRun, resumeRun } from './control.ts';
import { correctTopic } from './correct-topic.ts';
import { allWordings, editWordings, oneWording, shareSettings } from './edit-post.ts';
import { fillGaps } from './fill-gaps.ts';
import { generatePosts } from './generate-posts.ts';
import { ownRunOf, requireOwnRun } from './own-run.ts';
import { pageOfIdeas, pageOfPosts, viewIdea, viewWording } from './post-views.ts';
import { reviseIdea } from './revise-idea.ts';
import { getRun } from './rows.ts';
import { previewSchedule, scheduleIdea, scheduleRun } from './schedule-run.ts';
import { startRequestedRun } from './start-run.ts';
import { generatedPosts, ideas, topics } from './tables.ts';
import { listRuns, viewRun } from './views.ts';

const CORRECTIONS: RateLimit = { name: 'corrections', what: 'corrections', max: 200, windowMs: HOUR };
const RUNS: RateLimit = { name: 'runs', what: 'runs', max: 60, windowMs: HOUR };
const FILLS: RateLimit = { ...RUNS, name: 'fill-gaps' };

export const runHandlers = (services: Services) =>
  ({
    async 'POST /api/generate-posts'({ caller, body }) {
      await countAttempt(services, WRITING_REQUESTS, caller.userId);
      if (body.runId) await requireOwnRun(services.db, caller, body.runId);
      return generatePosts(services, caller, body);
    },
    async 'POST /api/runs'({ caller, body }) {
      await countAttempt(services, RUNS, caller.userId);
      return viewRun(services, caller.workspace.id, await startRequestedRun(services, caller, body));
    },
    async 'POST /api/products/:id/fill-gaps'({ caller, params }) {
      await countAttempt(services, FILLS, caller.userId);
      return viewRun(services, caller.workspace.id, await fillGaps(services, caller, params.id));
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
      pageOfPosts(services, await getRun(services.db, caller.workspace.id, params.id), query),
    async 'POST /api/runs/:id/schedule'({ caller, params, body }) {
      await requireOwnRun(services.db, caller, params.id);
      return scheduleRun(services, caller, params.id, body);
    },
    'GET /api/runs/:id/ideas': async ({ caller, params, query }) =>
      pageOfIdeas(services, await getRun(services.db, caller.workspace.id, params.id), query),
    'GET /api/runs/:id/schedule': ({ caller, params }) =>
      previewSchedule(services, caller.workspace.id, params.id),
    async 'PUT /api/topics/:id'({ caller, params, body }) {
      await countAttempt(services, CORRECTIONS, caller.userId);
      await ownRunOf(services.db, caller, topics, params.id);
      return viewRun(
        services,
        caller.workspace.id,
        await correctTopic(services, caller.workspace, params.id, body),
      );
    },
    async 'PUT /api/ideas/:id'({ caller, params, body }) {
      const run = await ownRunOf(services.db, caller, ideas, params.id);
      await editWordings(services, caller.workspace, allWordings(params.id), body);
      return viewIdea(services.db, run, params.id);
    },
    async 'POST /api/ideas/:id/revise'({ caller, params, body }) {
      await countAttempt(services, WRITING_REQUESTS, caller.userId);
      const run = await ownRunOf(services.db, caller, ideas, params.id);
      await reviseIdea(services, caller.workspace.id, allWordings(params.id), body);
      return viewIdea(services.db, run, params.id);
    },
    async 'POST /api/ideas/:id/schedule'({ caller, params }) {
      const run = await ownRunOf(services.db, caller, ideas, params.id);
      await scheduleIdea(services, caller, run, params.id);
      return viewIdea(services.db, run, params.id);
    },
    async 'PUT /api/generated-posts/:id'({ caller, params, body }) {
      const run = await ownRunOf(services.db, caller, generatedPosts, params.id);
      const hasFollowed = await editWordings(services, caller.workspace, oneWording(params.id), body);
      const wording = await viewWording(services.db, run, params.id);
      return { ...wording, idea: hasFollowed ? await viewIdea(services.db, run, wording.ideaId) : null };
    },
    async 'POST /api/generated-posts/:id/revise'({ caller, params, body }) {
      await countAttempt(services, WRITING_REQUESTS, caller.userId);
      const run = await ownRunOf(services.db, caller, generatedPosts, params.id);
      await reviseIdea(services, caller.workspace.id, oneWording(params.id), body);
      return viewWording(services.db, run, params.id);
    },
    async 'POST /api/generated-posts/:id/share-settings'({ caller, params }) {
      await ownRunOf(services.db, caller, generatedPosts, params.id);
      const count = await shareSettings(services, caller.workspace.id, params.id);
      return done(`${countOf(count, 'post')} now with these settings.`);
    },
  }) satisfies Partial<Handlers>;
