import type { FastifyInstance } from 'fastify';
import type { World } from '../../core/world.ts';
import { serveFeeds } from '../../pages/feed.ts';
import { PROFILES } from '../profiles.ts';
import { serveDialog } from './dialog.ts';
import { findFacebookNode } from './facebook/nodes.ts';
import { serveGraph } from './graph/router.ts';
import { findInstagramNode } from './instagram/nodes.ts';
import { findMessagingNode } from './messaging/conversations.ts';
import { serveTokens } from './oauth.ts';
import { findPerson } from './person.ts';
import { findPageSearch } from './places.ts';
import { serveRupload } from './rupload.ts';

export async function serveMeta(app: FastifyInstance, world: World): Promise<void> {
  await app.register(
    async (graph) => {
      serveGraph(graph, world, [
        findPerson,
        findFacebookNode,
        findInstagramNode,
        findMessagingNode,
        findPageSearch,
      ]);
      serveTokens(graph, world);
    },
    { prefix: '/meta/graph' },
  );
  await app.register(async (host) => serveRupload(host, world), { prefix: '/meta/rupload' });
  await app.register(
    async (site) => {
      serveDialog(site, world);
      serveFeeds(site, world, 'facebook', ['/:page/posts/:id', String.raw`/:page(^\d+)_:id`]);
    },
    { prefix: PROFILES.facebook.path },
  );
  await app.register(async (site) => serveFeeds(site, world, 'instagram', ['/p/:id', '/p/:id/']), {
    prefix: PROFILES.instagram.path,
  });
}
