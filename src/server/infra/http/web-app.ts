import { sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { PAGES } from '../../../domain/site/pages.ts';
import type { Config } from '../config.ts';
import { notFound } from '../errors.ts';
import { packagePath } from '../paths.ts';
import { acceptContactForm } from './contact-form.ts';
import { guideCrawlers } from './crawlers.ts';
import { sendPage } from './send-page.ts';
import { turnAwayShares } from './share-target.ts';

/** Serves the built web app: its files, and a page for every address that nothing else takes. */
export async function serveWebApp(app: FastifyInstance, config: Config): Promise<void> {
  await app.register(fastifyStatic, {
    root: packagePath('dist', 'web'),
    wildcard: false,
    index: false,
    preCompressed: true,
    cacheControl: false,
    suppressWarning: true,
    setHeaders(reply, path) {
      const hashed = path.includes(`${sep}assets${sep}`);
      reply.header('cache-control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
      // Other sites show the sharing image.
      if (path.endsWith('sharing.jpg')) reply.header('cross-origin-resource-policy', 'cross-origin');
    },
  });
  guideCrawlers(app, config);
  await acceptContactForm(app, config);
  await turnAwayShares(app);

  const answer = (request: FastifyRequest, reply: FastifyReply) =>
    sendPage(config, reply, request.url === '/contact?sent' ? { formSent: 'yes' } : {});
  // Each page is a route, so that logs name it. Other spellings of its address come below.
  for (const path of Object.keys(PAGES)) app.get(path, { schema: { hide: true } }, answer);

  app.setNotFoundHandler((request, reply) => {
    const isPage =
      ['GET', 'HEAD'].includes(request.method) && !/^\/(api|assets|sandbox)(\/|\?|$)/.test(request.url);
    if (!isPage) throw notFound('That address');
    return answer(request, reply);
  });
}
