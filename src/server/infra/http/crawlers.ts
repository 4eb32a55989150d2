import type { FastifyInstance } from 'fastify';
import { PRERENDERED } from '../../../domain/site/page-tags.ts';
import type { Config } from '../config.ts';
import { browserOrigin } from './origins.ts';
import { escapeMarkup } from './send-page.ts';

export function guideCrawlers(app: FastifyInstance, config: Config): void {
  app.get('/robots.txt', { schema: { hide: true } }, (request, reply) =>
    reply.type('text/plain; charset=utf-8').send(
      [
        'User-agent: *',
        // Some networks fetch a post's media from here, and obey this file.
        'Allow: /m/',
        'Disallow: /api/',
        'Disallow: /sandbox',
        `Sitemap: ${browserOrigin(config, request)}/sitemap.xml\n`,
      ].join('\n'),
    ),
  );

  app.get('/sitemap.xml', { schema: { hide: true } }, (request, reply) => {
    const origin = escapeMarkup(browserOrigin(config, request));
    return reply
      .type('application/xml; charset=utf-8')
      .send(
        [
          '<?xml version="1.0" encoding="UTF-8"?>',
          '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
          ...Object.keys(PRERENDERED).map((path) => `<url><loc>${origin}${path}</loc></url>`),
          '</urlset>\n',
        ].join('\n'),
      );
  });
}
