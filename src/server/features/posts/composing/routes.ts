import { done, type Handlers } from '../../../infra/http/handlers.ts';
import type { Services } from '../../services.ts';
import { findSimilar } from './find-similar.ts';
import { deleteSet, listSets, saveSet } from './hashtag-sets.ts';

export const composingHandlers = (services: Services) =>
  ({
    'POST /api/posts/similar': ({ caller, body }) => findSimilar(services, caller.workspace.id, body),
    'GET /api/hashtag-sets': ({ caller }) => listSets(services.db, caller.workspace.id),
    'POST /api/hashtag-sets': ({ caller, body }) => saveSet(services, caller.workspace.id, body),
    async 'DELETE /api/hashtag-sets/:id'({ caller, params }) {
      await deleteSet(services.db, caller.workspace.id, params.id);
      return done('The hashtag set was deleted.');
    },
  }) satisfies Partial<Handlers>;
