import type { FastifyInstance } from 'fastify';
import { answerErrorsIn } from '../../core/refusal.ts';
import type { World } from '../../core/world.ts';
import { serveFeeds } from '../../pages/feed.ts';
import { PROFILES } from '../profiles.ts';
import { serveAuthorize } from './authorize.ts';
import { serveChunks } from './chunks.ts';
import { X_ERRORS } from './errors.ts';
import { serveMedia } from './media.ts';
import { servePublishing } from './publish.ts';
import { serveReads } from './read.ts';
import { serveHiding } from './replies.ts';
import { serveTokens } from './tokens.ts';

export async function serveX(app: FastifyInstance, world: World): Promise<void> {
  await app.register(
    async (api) => {
      answerErrorsIn(api, X_ERRORS);
      serveTokens(api, world);
      serveMedia(api, world);
      serveChunks(api, world);
      servePublishing(api, world);
      serveReads(api, world);
      serveHiding(api, world);
    },
    { prefix: '/x/api' },
  );
  await app.register(
    async (site) => {
      serveAuthorize(site, world);
      serveFeeds(site, world, 'x', ['/i/web/status/:id', '/:handle/status/:id']);
    },
    { prefix: PROFILES.x.path },
  );
}
