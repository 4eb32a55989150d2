import { HOUR } from '../../../domain/time/durations.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import { done, type Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { findSimilar } from './find-similar.ts';
import { followTypedEdit } from './follow-edit.ts';
import { deleteSet, listSets, saveSet } from './hashtag-sets.ts';

const EDITS: RateLimit = { name: 'follow-edit', what: 'posters', max: 600, windowMs: HOUR };

export const composingHandlers = (services: Services) =>
  ({
    'POST /api/posts/similar': ({ actor, body }) => findSimilar(services, actor.workspace.id, body),
    async 'POST /api/posts/follow-edit'({ actor, body }) {
      await countAttempt(services, EDITS, actor.userId);
      return followTypedEdit(services, actor.workspace, body);
    },
    'GET /api/hashtag-sets': ({ actor }) => listSets(services.db, actor.workspace.id),
    'POST /api/hashtag-sets': ({ actor, body }) => saveSet(services, actor.workspace.id, body),
    async 'DELETE /api/hashtag-sets/:id'({ actor, params }) {
      await deleteSet(services.db, actor.workspace.id, params.id);
      return done('The hashtag set was deleted.');
    },
  }) satisfies Partial<Handlers>;
