import { done, type Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { previewBrief, warmWriter } from './preview-brief.ts';
import { rewriteText } from './rewrite-text.ts';
import { suggestProduct } from './suggest-product.ts';

export const writerHandlers = (services: Services) =>
  ({
    'POST /api/briefs/read': ({ actor, body }) => previewBrief(services, actor, body),
    'POST /api/rewrite': ({ actor, body }) => rewriteText(services, actor, body),
    'POST /api/products/suggest': ({ actor, body }) => suggestProduct(services, actor, body.mediaId),
    async 'POST /api/writer/warm'({ actor }) {
      await warmWriter(services, actor);
      return done('The writer is getting ready.');
    },
  }) satisfies Partial<Handlers>;
