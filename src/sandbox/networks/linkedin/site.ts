import type { FastifyInstance } from 'fastify';
import { accountNumbered } from '../../core/accounts.ts';
import type { World } from '../../core/world.ts';
import { serveFeeds } from '../../pages/feed.ts';
import { memberOf } from './accounts.ts';
import { lastSignedIn } from './oauth.ts';
import { findPostOrActivity } from './posts.ts';

/** The usual feeds and post pages, under LinkedIn's addresses. */
export async function servePages(app: FastifyInstance, world: World): Promise<void> {
  app.addHook<{ Params: { name?: string } }>('preHandler', async ({ params }) => {
    const { name = '' } = params;
    if (/^\d+$/.test(name)) params.name = `urn:li:organization:${name}`;
    if (name === 'me') params.name = memberOf(lastSignedIn(world) ?? accountNumbered('linkedin', 1)).id;
  });
  serveFeeds(
    app,
    world,
    'linkedin',
    ['/feed/update/:urn', '/feed/update/:urn/'],
    ({ urn = '' }) => findPostOrActivity(world, urn)?.id,
  );
  for (const prefix of ['/company', '/in']) {
    await app.register(async (feeds) => serveFeeds(feeds, world, 'linkedin', []), { prefix });
  }
}
