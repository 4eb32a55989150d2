import { countOf } from '../../../domain/text/words.ts';
import { done, type Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { previewReplacement, replaceWords } from './replace-words.ts';

export const replaceHandlers = (services: Services) =>
  ({
    'POST /api/posts/replace/preview': ({ actor, body }) => previewReplacement(services, actor, body),
    async 'POST /api/posts/replace'({ actor, body }) {
      const outcome = await replaceWords(services, actor, body);
      return { ...done(`${countOf(outcome.updated, 'post')} updated.`), ...outcome };
    },
  }) satisfies Partial<Handlers>;
