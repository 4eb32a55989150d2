import { countOf } from '../../../domain/text/words.ts';
import { done, type Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { cancelOwnRun, discardOwnRun, resumeOwnRun } from './control-own-run.ts';
import { correctTopic } from './correct-topic.ts';
import { editIdea, editWording, shareSettings } from './edit-post.ts';
import { fillGaps } from './fill-gaps.ts';
import { generatePosts } from './generate-posts.ts';
import { pageOfIdeas, pageOfPosts } from './post-views.ts';
import { reviseIdea, reviseWording } from './revise-idea.ts';
import { getRun } from './rows.ts';
import { previewSchedule, scheduleOwnIdea, scheduleRun } from './schedule-run.ts';
import { startRequestedRun } from './start-run.ts';
import { listRuns, viewRun } from './views.ts';

export const runHandlers = (services: Services) =>
  ({
    'POST /api/generate-posts': ({ actor, body }) => generatePosts(services, actor, body),
    'POST /api/runs': async ({ actor, body }) =>
      viewRun(services, actor.workspace.id, await startRequestedRun(services, actor, body)),
    'POST /api/products/:id/fill-gaps': async ({ actor, params }) =>
      viewRun(services, actor.workspace.id, await fillGaps(services, actor, params.id)),
    'GET /api/runs': ({ actor }) => listRuns(services.db, actor.workspace.id),
    'GET /api/runs/:id': ({ actor, params }) => viewRun(services, actor.workspace.id, params.id),
    async 'DELETE /api/runs/:id'({ actor, params }) {
      await discardOwnRun(services, actor, params.id);
      return done('The run was discarded.');
    },
    async 'POST /api/runs/:id/cancel'({ actor, params }) {
      await cancelOwnRun(services, actor, params.id);
      return viewRun(services, actor.workspace.id, params.id);
    },
    async 'POST /api/runs/:id/resume'({ actor, params, body }) {
      await resumeOwnRun(services, actor, params.id, body);
      return viewRun(services, actor.workspace.id, params.id);
    },
    'GET /api/runs/:id/posts': async ({ actor, params, query }) =>
      pageOfPosts(services, await getRun(services.db, actor.workspace.id, params.id), query),
    'POST /api/runs/:id/schedule': ({ actor, params, body }) => scheduleRun(services, actor, params.id, body),
    'GET /api/runs/:id/ideas': async ({ actor, params, query }) =>
      pageOfIdeas(services, await getRun(services.db, actor.workspace.id, params.id), query),
    'GET /api/runs/:id/schedule': ({ actor, params }) =>
      previewSchedule(services, actor.workspace.id, params.id),
    'PUT /api/topics/:id': async ({ actor, params, body }) =>
      viewRun(services, actor.workspace.id, await correctTopic(services, actor, params.id, body)),
    'PUT /api/ideas/:id': ({ actor, params, body }) => editIdea(services, actor, params.id, body),
    'POST /api/ideas/:id/revise': ({ actor, params, body }) => reviseIdea(services, actor, params.id, body),
    'POST /api/ideas/:id/schedule': ({ actor, params }) => scheduleOwnIdea(services, actor, params.id),
    'PUT /api/generated-posts/:id': ({ actor, params, body }) =>
      editWording(services, actor, params.id, body),
    'POST /api/generated-posts/:id/revise': ({ actor, params, body }) =>
      reviseWording(services, actor, params.id, body),
    async 'POST /api/generated-posts/:id/share-settings'({ actor, params }) {
      const count = await shareSettings(services, actor, params.id);
      return done(`These settings now apply to ${countOf(count, 'post')}.`);
    },
  }) satisfies Partial<Handlers>;
