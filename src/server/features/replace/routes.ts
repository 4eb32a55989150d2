import { countOf } from '../../../domain/text/words.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import { done, type Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { previewReplacement, replaceWords } from './replace-words.ts';

// Each reads every waiting post.
const SEARCHES: RateLimit = { name: 'replace', what: 'searches', max: 200, windowMs: 10 * MINUTE };

export const replaceHandlers = (services: Services) =>
  ({
    async 'POST /api/posts/replace/preview'({ actor, body }) {
      await countAttempt(services, SEARCHES, actor.userId);
      return previewReplacement(services, actor, body);
    },
    async 'POST /api/posts/replace'({ actor, body }) {
      await countAttempt(services, SEARCHES, actor.userId);
      const outcome = await replaceWords(services, actor, body);
      return { ...done(`${countOf(outcome.updated, 'post')} updated.`), ...outcome };
    },
  }) satisfies Partial<Handlers>;
