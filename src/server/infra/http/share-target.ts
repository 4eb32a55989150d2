import type { FastifyInstance } from 'fastify';
import { SHARE } from '../../../domain/site/share-target.ts';

/**
 * A share reaches the server only when no service worker took it. Any site could send the same form, so
 * it is not read: the writing page opens, and says that the photos must be added there.
 */
export async function turnAwayShares(app: FastifyInstance): Promise<void> {
  await app.register((scope, _, ready) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', (_request, _body, done) => done(null));
    scope.post(SHARE.action, { schema: { hide: true } }, (_request, reply) =>
      reply.redirect(SHARE.landing, 303),
    );
    ready();
  });
}
