import type { FastifyInstance } from 'fastify';
import { answerErrorsIn } from '../../core/refusal.ts';
import type { World } from '../../core/world.ts';
import { serveFeeds } from '../../pages/feed.ts';
import { THREADS_ERRORS } from './errors.ts';
import { serveGraph } from './graph.ts';
import { serveAuthorize, serveTokens } from './oauth.ts';
import { threads } from './profile.ts';

export async function serveThreads(app: FastifyInstance, world: World): Promise<void> {
  await app.register(
    async (api) => {
      answerErrorsIn(api, THREADS_ERRORS);
      serveTokens(api, world);
      serveGraph(api, world);
    },
    { prefix: '/threads/api' },
  );
  await app.register(
    async (site) => {
      await site.register(async (dialog) => serveAuthorize(dialog, world));
      serveFeeds(site, world, 'threads', ['/:handle/post/:shortcode'], ({ shortcode }) =>
        shortcode?.slice(1),
      );
    },
    { prefix: threads.path },
  );
}
