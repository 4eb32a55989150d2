import type { FastifyInstance } from 'fastify';
import { answerErrorsIn } from '../../core/refusal.ts';
import { acceptEmptyJson } from '../../core/request.ts';
import type { World } from '../../core/world.ts';
import { serveFeeds } from '../../pages/feed.ts';
import { PROFILES } from '../profiles.ts';
import { TIKTOK_ERRORS } from './errors.ts';
import { serveAuthorize, serveTokens } from './oauth.ts';
import { servePublishing } from './publish.ts';
import { serveReads } from './read.ts';
import { serveUpload } from './upload.ts';

export async function serveTikTok(app: FastifyInstance, world: World): Promise<void> {
  await app.register(
    async (api) => {
      answerErrorsIn(api, TIKTOK_ERRORS);
      acceptEmptyJson(api);
      serveTokens(api, world);
      servePublishing(api, world);
      serveReads(api, world);
      await api.register(async (host) => serveUpload(host, world));
    },
    { prefix: '/tiktok/api' },
  );
  await app.register(
    async (site) => {
      serveAuthorize(site, world);
      serveFeeds(site, world, 'tiktok', ['/:handle/video/:id', '/:handle/photo/:id']);
    },
    { prefix: PROFILES.tiktok.path },
  );
}
