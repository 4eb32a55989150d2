import { done, type Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { findSimilar } from './find-similar.ts';
import { followTypedEdit } from './follow-edit.ts';
import { deleteSet, listSets, saveSet } from './hashtag-sets.ts';

export const composingHandlers = (services: Services) =>
  ({
    'POST /api/posts/similar': ({ actor, body }) => findSimilar(services, actor.workspace.id, body),
    'POST /api/posts/follow-edit': ({ actor, body }) => followTypedEdit(services, actor, body),
    'GET /api/hashtag-sets': ({ actor }) => listSets(services.db, actor.workspace.id),
    'POST /api/hashtag-sets': ({ actor, body }) => saveSet(services, actor.workspace.id, body),
    async 'DELETE /api/hashtag-sets/:id'({ actor, params }) {
      await deleteSet(services.db, actor.workspace.id, params.id);
      return done('The hashtag set was deleted.');
    },
  }) satisfies Partial<Handlers>;
