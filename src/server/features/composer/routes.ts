import { HOUR } from '../../../domain/time/durations.ts';
import { done, type Handlers } from '../../infra/http/handlers.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import type { Services } from '../services.ts';
import { findSimilar } from './find-similar.ts';
import { followTypedEdit } from './follow-edit.ts';
import { deleteSet, listSets, saveSet } from './hashtag-sets.ts';

const EDITS: RateLimit = { name: 'follow-edit', what: 'posters', max: 600, windowMs: HOUR };

export const composingHandlers = (services: Services) =>
  ({
    'POST /api/posts/similar': ({ caller, body }) => findSimilar(services, caller.workspace.id, body),
    async 'POST /api/posts/follow-edit'({ caller, body }) {
      await countAttempt(services, EDITS, caller.userId);
      return followTypedEdit(services, caller.workspace, body);
    },
    'GET /api/hashtag-sets': ({ caller }) => listSets(services.db, caller.workspace.id),
    'POST /api/hashtag-sets': ({ caller, body }) => saveSet(services, caller.workspace.id, body),
    async 'DELETE /api/hashtag-sets/:id'({ caller, params }) {
      await deleteSet(services.db, caller.workspace.id, params.id);
      return done('The hashtag set was deleted.');
    },
  }) satisfies Partial<Handlers>;
