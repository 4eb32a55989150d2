import type { FastifyInstance } from 'fastify';
import { answerErrorsIn } from '../../core/refusal.ts';
import { acceptEmptyJson } from '../../core/request.ts';
import type { World } from '../../core/world.ts';
import { PROFILES } from '../profiles.ts';
import { serveAssetStatus } from './assets.ts';
import { serveComments } from './comments.ts';
import { LINKEDIN_ERRORS } from './errors.ts';
import { serveOAuth } from './oauth.ts';
import { servePublishing } from './publish.ts';
import { serveIdentities, servePostReads } from './read.ts';
import { servePages } from './site.ts';
import { serveStatistics } from './statistics.ts';
import { serveUploadActions, serveUploadUrls } from './uploads.ts';

export async function serveLinkedIn(app: FastifyInstance, world: World): Promise<void> {
  await app.register(
    async (api) => {
      answerErrorsIn(api, LINKEDIN_ERRORS);
      acceptEmptyJson(api);
      serveIdentities(api, world);
      serveUploadActions(api, world);
      serveAssetStatus(api, world, 'image');
      serveAssetStatus(api, world, 'video');
      servePublishing(api, world);
      servePostReads(api, world);
      serveComments(api, world);
      serveStatistics(api, world);
      await api.register(async (uploads) => serveUploadUrls(uploads, world));
    },
    { prefix: '/linkedin/api' },
  );
  await app.register(
    async (site) => {
      serveOAuth(site, world);
      await servePages(site, world);
    },
    { prefix: PROFILES.linkedin.path },
  );
}
