import { countOf } from '../../../domain/text/words.ts';
import { HOUR } from '../../../domain/time/durations.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import { done, type Handlers } from '../handlers.ts';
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
    async 'POST /api/generate-posts'({ actor, body }) {
      await countAttempt(services, WRITING_REQUESTS, actor.userId);
      if (body.runId) await requireOwnRun(services.db, actor, body.runId);
      return generatePosts(services, actor, body);
    },
    async 'POST /api/runs'({ actor, body }) {
      await countAttempt(services, RUNS, actor.userId);
      return viewRun(services, actor.workspace.id, await startRequestedRun(services, actor, body));
    },
    async 'POST /api/products/:id/fill-gaps'({ actor, params }) {
      await countAttempt(services, FILLS, actor.userId);
      return viewRun(services, actor.workspace.id, await fillGaps(services, actor, params.id));
    },
    'GET /api/runs': ({ actor }) => listRuns(services.db, actor.workspace.id),
    'GET /api/runs/:id': ({ actor, params }) => viewRun(services, actor.workspace.id, params.id),
    async 'DELETE /api/runs/:id'({ actor, params }) {
      await requireOwnRun(services.db, actor, params.id);
      await discardRun(services, actor.workspace.id, params.id);
      return done('The run was discarded.');
    },
    async 'POST /api/runs/:id/cancel'({ actor, params }) {
      const { workspace } = actor;
      await requireOwnRun(services.db, actor, params.id);
      await cancelRun(services, workspace.id, params.id);
      return viewRun(services, workspace.id, params.id);
    },
    async 'POST /api/runs/:id/resume'({ actor, params, body }) {
      const { userId, workspace } = actor;
      await requireOwnRun(services.db, actor, params.id);
      await countAttempt(services, RUNS, userId);
      await resumeRun(services, workspace.id, params.id, body);
      return viewRun(services, workspace.id, params.id);
    },
    'GET /api/runs/:id/posts': async ({ actor, params, query }) =>
      pageOfPosts(services, await getRun(services.db, actor.workspace.id, params.id), query),
    async 'POST /api/runs/:id/schedule'({ actor, params, body }) {
      await requireOwnRun(services.db, actor, params.id);
      return scheduleRun(services, actor, params.id, body);
    },
    'GET /api/runs/:id/ideas': async ({ actor, params, query }) =>
      pageOfIdeas(services, await getRun(services.db, actor.workspace.id, params.id), query),
    'GET /api/runs/:id/schedule': ({ actor, params }) =>
      previewSchedule(services, actor.workspace.id, params.id),
    async 'PUT /api/topics/:id'({ actor, params, body }) {
      await countAttempt(services, CORRECTIONS, actor.userId);
      await ownRunOf(services.db, actor, topics, params.id);
      return viewRun(
        services,
        actor.workspace.id,
        await correctTopic(services, actor.workspace, params.id, body),
      );
    },
    async 'PUT /api/ideas/:id'({ actor, params, body }) {
      const run = await ownRunOf(services.db, actor, ideas, params.id);
      await editWordings(services, actor.workspace, allWordings(params.id), body);
      return viewIdea(services.db, run, params.id);
    },
    async 'POST /api/ideas/:id/revise'({ actor, params, body }) {
      await countAttempt(services, WRITING_REQUESTS, actor.userId);
      const run = await ownRunOf(services.db, actor, ideas, params.id);
      await reviseIdea(services, actor.workspace.id, allWordings(params.id), body);
      return viewIdea(services.db, run, params.id);
    },
    async 'POST /api/ideas/:id/schedule'({ actor, params }) {
      const run = await ownRunOf(services.db, actor, ideas, params.id);
      await scheduleIdea(services, actor, run, params.id);
      return viewIdea(services.db, run, params.id);
    },
    async 'PUT /api/generated-posts/:id'({ actor, params, body }) {
      const run = await ownRunOf(services.db, actor, generatedPosts, params.id);
      const hasFollowed = await editWordings(services, actor.workspace, oneWording(params.id), body);
      const wording = await viewWording(services.db, run, params.id);
      return { ...wording, idea: hasFollowed ? await viewIdea(services.db, run, wording.ideaId) : null };
    },
    async 'POST /api/generated-posts/:id/revise'({ actor, params, body }) {
      await countAttempt(services, WRITING_REQUESTS, actor.userId);
      const run = await ownRunOf(services.db, actor, generatedPosts, params.id);
      await reviseIdea(services, actor.workspace.id, oneWording(params.id), body);
      return viewWording(services.db, run, params.id);
    },
    async 'POST /api/generated-posts/:id/share-settings'({ actor, params }) {
      await ownRunOf(services.db, actor, generatedPosts, params.id);
      const count = await shareSettings(services, actor.workspace.id, params.id);
      return done(`${countOf(count, 'post')} now with these settings.`);
    },
  }) satisfies Partial<Handlers>;
