import { countOf } from '../../../domain/text/words.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import { done, type Handlers } from '../../infra/http/handlers.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import type { Services } from '../services.ts';
import { previewReplacement, replaceWords } from './replace-words.ts';

// Each reads every waiting post.
const SEARCHES: RateLimit = { name: 'replace', what: 'searches', max: 200, windowMs: 10 * MINUTE };

export const replaceHandlers = (services: Services) =>
  ({
    async 'POST /api/posts/replace/preview'({ caller, body }) {
      await countAttempt(services, SEARCHES, caller.userId);
      return previewReplacement(services, caller, body);
    },
    async 'POST /api/posts/replace'({ caller, body }) {
      await countAttempt(services, SEARCHES, caller.userId);
      const outcome = await replaceWords(services, caller, body);
      return { ...done(`${countOf(outcome.updated, 'post')} updated.`), ...outcome };
    },
  }) satisfies Partial<Handlers>;
