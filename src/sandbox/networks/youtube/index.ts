import type { FastifyInstance } from 'fastify';
import { answerErrorsIn } from '../../core/refusal.ts';
import type { World } from '../../core/world.ts';
import { serveFeeds } from '../../pages/feed.ts';
import { PROFILES } from '../profiles.ts';
import { serveComments } from './comments.ts';
import { serveEditing } from './edit.ts';
import { GOOGLE_ERRORS } from './errors.ts';
import { serveAuthorize, serveTokens } from './oauth.ts';
import { serveReads } from './read.ts';
import { serveUpload } from './upload.ts';

export async function serveGoogle(app: FastifyInstance, world: World): Promise<void> {
  await app.register(async (site) => serveAuthorize(site, world), { prefix: '/google/accounts' });
  await app.register(async (oauth) => serveTokens(oauth, world), { prefix: '/google/oauth' });
  await app.register(
    async (api) => {
      answerErrorsIn(api, GOOGLE_ERRORS);
      serveReads(api, world);
      serveComments(api, world);
      serveEditing(api, world);
      await serveUpload(api, world);
    },
    { prefix: '/google/api' },
  );
  await app.register(async (site) => serveFeeds(site, world, 'youtube', ['/watch', '/shorts/:id']), {
    prefix: PROFILES.youtube.path,
  });
}
