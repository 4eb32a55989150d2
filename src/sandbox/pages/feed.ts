import type { FastifyInstance } from 'fastify';
import { findAccount } from '../core/accounts.ts';
import { isTopLevel } from '../core/comments.ts';
import { followersOf } from '../core/engagement.ts';
import type { Post } from '../core/posts.ts';
import { asParams, textOf } from '../core/request.ts';
import type { World } from '../core/world.ts';
import { PROFILES, type Account, type Network } from '../networks/profiles.ts';
import { commentThread } from './comments.ts';
import { html, type Html } from './html.ts';
import { pageErrors, sendPage } from './layout.ts';
import { counted, pagedList } from './parts.ts';
import { feedPath, messagesPath } from './paths.ts';
import { postCard } from './post-card.ts';

const THREADS_IN_A_FEED = 3;
const MENTIONS_IN_A_FEED = 10;

type Address = Partial<Record<string, string>>;

/**
 * Serves each account's feed at its handle or id, and its posts at `postRoutes`, by `:id` or `?v=`.
 * A network whose addresses hold no such id gives `idAt`.
 */
export function serveFeeds(
  app: FastifyInstance,
  world: World,
  network: Network,
  postRoutes: string[],
  idAt = (address: Address) => address.id,
) {
  for (const route of ['/:name', '/:name/', '/channel/:name']) {
    app.get<{ Params: { name: string } }>(route, (request, reply) => {
      const account = findAccount(world, network, request.params.name.replace(/^@/, ''));
      if (!account) throw pageErrors(world).notFound();
      const posts = world.posts.newestOf(account);
      const followers = counted(followersOf(account, world.now()), 'simulated follower');
      const content = html`<p class="muted">
          @${account.handle} · ${counted(posts.length, 'post')} · ${followers}
        </p>
        ${PROFILES[network].hasMessages && html`<a class="button" href="${messagesPath(world, account)}">Send a message as a visitor</a>`}
        ${posts.length === 0 && html`<p class="card">No posts yet. Publish to this account, then reload.</p>`}
        ${pagedList(request, posts, (post) => postCard(world, post, THREADS_IN_A_FEED))}
        ${mentionsOf(world, account)}`;
      return sendPage(world, reply, `${account.name} on ${PROFILES[network].name}`, content);
    });
  }

  for (const route of postRoutes) {
    app.get<{ Params: Address }>(route, (request, reply) => {
      const id = idAt(request.params) ?? textOf(asParams(request.query), 'v') ?? '';
      // On X a reply has an address of its own, which shows it under its post.
      const comment = world.comments.find(id);
      if (comment && !comment.postId) return reply.redirect(feedPath(world, comment.account));
      const post = world.posts.find(comment?.postId ?? id);
      if (post?.account.network !== network) throw pageErrors(world).notFound();
      const content = html`${threadFrom(world, post).map((part) => postCard(world, part, Infinity))}`;
      return sendPage(world, reply, `Post on ${PROFILES[network].name}`, content);
    });
  }
}

function mentionsOf(world: World, account: Account): Html | false {
  const mentions = world.comments.under(account).filter((comment) => !comment.postId && isTopLevel(comment));
  const latest = mentions.slice(-MENTIONS_IN_A_FEED).map((mention) => commentThread(world, mention));
  return (
    latest.length > 0 &&
    html`<section class="card">
      <h2>Mentions</h2>
      ${latest}
    </section>`
  );
}

function threadFrom(world: World, first: Post): Post[] {
  const thread = new Map([[first.id, first]]);
  for (const post of world.posts.newestOf(first.account).toReversed()) {
    if (thread.has(post.replyTo ?? '')) thread.set(post.id, post);
  }
  return [...thread.values()];
}
