import { done, type Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { draftAnswer, draftAnswers } from './draft-answers.ts';
import { deleteSavedReply, listSavedReplies, saveReply } from './saved-replies.ts';

export const answerHandlers = (services: Services) =>
  ({
    'POST /api/inbox/drafts': async ({ actor, body }) => ({
      drafts: await draftAnswers(services, actor, body.ids),
    }),
    'POST /api/inbox/:id/draft': ({ actor, params, body }) => draftAnswer(services, actor, params.id, body),
    'GET /api/saved-replies': ({ actor }) => listSavedReplies(services.db, actor.workspace.id),
    'POST /api/saved-replies': ({ actor, body }) => saveReply(services, actor.workspace.id, body.text),
    async 'DELETE /api/saved-replies/:id'({ actor, params }) {
      await deleteSavedReply(services.db, actor.workspace.id, params.id);
      return done('The saved reply was deleted.');
    },
  }) satisfies Partial<Handlers>;
