import { topic } from '../../../contract/generation.ts';
import { HOUR } from '../../../domain/time/durations.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import { textModelOf } from '../ai/text-model.ts';
import { brandOf } from '../brand/brand.ts';
import { done, type Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { briefOf, noTopic } from './brief.ts';
import { chooseWriter } from './choose-writer.ts';
import { throwToCaller } from './errors.ts';
import { rewriteText } from './rewrite-text.ts';
import { suggestProduct } from './suggest-product.ts';

export const WRITING_REQUESTS: RateLimit = {
  name: 'generate',
  what: 'requests for posts',
  max: 300,
  windowMs: HOUR,
};
const READINGS: RateLimit = { name: 'briefs', what: 'briefs', max: 300, windowMs: HOUR };
const LOOKS: RateLimit = { name: 'photo-names', what: 'photos', max: 200, windowMs: HOUR };

export const writerHandlers = (services: Services) =>
  ({
    async 'POST /api/briefs/read'({ actor: { userId, workspace }, body: { instruction, useTemplates } }) {
      await countAttempt(services, READINGS, userId);
      if (!instruction) throw noTopic();
      const brand = await brandOf(services.db, workspace.id);
      const brief = briefOf({ instruction }, brand, services.clock(), workspace.timeZone);
      const writer = await chooseWriter(services, { workspaceId: workspace.id, brief, useTemplates });
      const topics = await writer.read({ brief, brand }, []).catch(throwToCaller);
      return { topics: topics.map((one) => topic.parse(one)) };
    },
    async 'POST /api/rewrite'({ actor, body }) {
      await countAttempt(services, WRITING_REQUESTS, actor.userId);
      return rewriteText(services, actor.workspace, body);
    },
    async 'POST /api/products/suggest'({ actor, body }) {
      await countAttempt(services, LOOKS, actor.userId);
      return suggestProduct(services, actor.workspace.id, body.mediaId);
    },
    async 'POST /api/writer/warm'({ actor }) {
      await countAttempt(services, READINGS, actor.userId);
      (await textModelOf(services))?.warm?.();
      return done('The writer is getting ready.');
    },
  }) satisfies Partial<Handlers>;
