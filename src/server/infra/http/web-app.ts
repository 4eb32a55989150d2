import { sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import type { Config } from '../config.ts';
import { notFound } from '../errors.ts';
import { packagePath } from '../paths.ts';

/** Serves the built web app, whose router draws every page. */
export async function serveWebApp(app: FastifyInstance, _config: Config): Promise<void> {
  await app.register(fastifyStatic, {
    root: packagePath('dist', 'web'),
    wildcard: false,
    preCompressed: true,
    cacheControl: false,
    suppressWarning: true,
    setHeaders(reply, path) {
      const hashed = path.includes(`${sep}assets${sep}`);
      reply.header('cache-control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });

  app.setNotFoundHandler((request, reply) => {
    const isPage =
      ['GET', 'HEAD'].includes(request.method) && !/^\/(api|assets|sandbox)(\/|\?|$)/.test(request.url);
    if (!isPage) throw notFound('That address');
    return reply.sendFile('index.html');
  });
}
