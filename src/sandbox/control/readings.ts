import type { FastifyInstance } from 'fastify';
import { ownCommentsOn } from '../core/comments.ts';
import { countOf } from '../core/counters.ts';
import { FAULTS } from '../core/faults.ts';
import { originOf } from '../core/request.ts';
import type { World } from '../core/world.ts';
import { messagesIn } from '../mail/messages.ts';
import { NETWORKS } from '../networks/profiles.ts';
import { mediaPath } from '../pages/paths.ts';

const CALLS = ['refresh', 'publish', 'revoke', 'upload', 'comment'];

export function serveReadings(app: FastifyInstance, world: World): void {
  app.get('/posts', (request) =>
    world.posts.oldestFirst().map((post) => ({
      id: post.id,
      network: post.account.network,
      account: post.account.handle,
      format: post.format ?? 'post',
      title: post.title ?? null,
      text: post.text,
      link: post.link,
      privacy: post.privacy,
      options: post.options,
      replyTo: post.replyTo ?? null,
      comments: ownCommentsOn(world, post).map(({ text }) => text),
      media: post.media.map((item) => ({
        url: originOf(request) + mediaPath(world, item),
        type: item.type,
        sha256: item.file.split('.')[0],
        altText: item.altText,
      })),
      publishedAt: new Date(post.publishedAt).toISOString(),
    })),
  );

  app.get('/mail', () => messagesIn(world).map(({ to, subject, text }) => ({ to, subject, text })));

  const countsOf = (names: readonly string[]) =>
    Object.fromEntries(
      NETWORKS.map((network) => [
        network,
        Object.fromEntries(names.map((name) => [name, countOf(world, `${network}.${name}`)])),
      ]),
    );
  app.get('/calls', () => countsOf(CALLS));
  app.get('/faults', () => countsOf(FAULTS));
}
