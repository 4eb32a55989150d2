import type { Handlers } from '../handlers.ts';
import { answerChange, whyHeld } from '../posts/answer-change.ts';
import type { Services } from '../services.ts';
import { mendPost, sendAnyway, viewStale } from './settle-stale.ts';

export const rewordingHandlers = (services: Services) =>
  ({
    'GET /api/posts/:id/stale': ({ actor, params }) => viewStale(services, actor.workspace, params.id),

    async 'POST /api/posts/:id/mend'({ actor, params }) {
      await mendPost(services, actor, params.id);
      return answerChange(services, actor, params.id, (post) => whyHeld(post) ?? 'Post mended.');
    },

    async 'POST /api/posts/:id/send-anyway'({ actor, params }) {
      await sendAnyway(services, actor, params.id);
      return answerChange(services, actor, params.id, (post) => whyHeld(post) ?? 'It will go out as it is.');
    },
  }) satisfies Partial<Handlers>;
