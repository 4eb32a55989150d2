import type { FastifyInstance } from 'fastify';
import { findAccount } from '../core/accounts.ts';
import { followersOf, visitorCommentsOn } from '../core/engagement.ts';
import type { Post } from '../core/posts.ts';
import { asParams, textOf } from '../core/request.ts';
import type { World } from '../core/world.ts';
import { PROFILES, type Network } from '../networks/profiles.ts';
import { html } from './html.ts';
import { pageErrors, sendPage } from './layout.ts';
import { counted, pagedList } from './parts.ts';
import { commentRow, postCard } from './post-card.ts';

/** Serves each account's feed at its handle or id, and its posts at `postRoutes`, by `:id` or `?v=`. */
export function serveFeeds(app: FastifyInstance, world: World, network: Network, postRoutes: string[]) {
  for (const route of ['/:name', '/:name/', '/channel/:name']) {
    app.get<{ Params: { name: string } }>(route, (request, reply) => {
      const account = findAccount(world, network, request.params.name.replace(/^@/, ''));
      if (!account) throw pageErrors(world).notFound();
      const posts = world.posts.newestOf(account);
      const followers = counted(followersOf(account, world.now()), 'simulated follower');
      const content = html`<p class="muted">
          @${account.handle} · ${counted(posts.length, 'post')} · ${followers}
        </p>
        ${posts.length === 0 && html`<p class="card">No posts yet. Publish to this account, then reload.</p>`}
        ${pagedList(request, posts, (post) => postCard(world, post))}`;
      return sendPage(world, reply, `${account.name} on ${PROFILES[network].name}`, content);
    });
  }

  for (const route of postRoutes) {
    app.get<{ Params: { id?: string } }>(route, (request, reply) => {
      const post = world.posts.find(request.params.id ?? textOf(asParams(request.query), 'v') ?? '');
      if (post?.account.network !== network) throw pageErrors(world).notFound();
      const comments = visitorCommentsOn(world, post);
      const content = html`${threadFrom(world, post).map((part) => postCard(world, part))}
        <section class="card">
          <h2>Simulated comments</h2>
          ${comments.length > 0 ? comments.map(commentRow) : html`<p>The first arrives within a minute.</p>`}
        </section>`;
      return sendPage(world, reply, `Post on ${PROFILES[network].name}`, content);
    });
  }
}

function threadFrom(world: World, first: Post): Post[] {
  const thread = new Map([[first.id, first]]);
  for (const post of world.posts.newestOf(first.account).toReversed()) {
    if (thread.has(post.replyTo ?? '')) thread.set(post.id, post);
  }
  return [...thread.values()];
}
