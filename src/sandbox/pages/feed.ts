import type { FastifyInstance } from 'fastify';
import { commentsOn, engagementOf, followersOf, type Comment } from '../core/engagement.ts';
import type { Attachment, Post } from '../core/posts.ts';
import type { Account, World } from '../core/world.ts';
import { html, type Html } from './html.ts';
import { pageErrors, sendPage } from './layout.ts';
import { accountLabel, counted, pagedList, timeLabel } from './parts.ts';
import { feedPath, mediaPath, postPath, SITES } from './paths.ts';

/** Serves each account's feed at its handle or id, and its posts at `postRoutes`, which name an `:id`. */
export function serveFeeds(app: FastifyInstance, world: World, accounts: Account[], postRoutes: string[]) {
  for (const route of ['/:name', '/:name/']) {
    app.get<{ Params: { name: string } }>(route, (request, reply) => {
      const account = accounts.find(({ id, handle }) => [id, handle].includes(request.params.name));
      if (!account) throw pageErrors(world).notFound();
      const posts = world.posts.newestOf(account);
      const followers = counted(followersOf(account, world.now()), 'simulated follower');
      const content = html`<p class="muted">
          @${account.handle} · ${counted(posts.length, 'post')} · ${followers}
        </p>
        ${posts.length === 0 && html`<p class="card">No posts yet. Publish to this account, then reload.</p>`}
        ${pagedList(request, posts, (post) => postCard(world, post))}`;
      return sendPage(world, reply, `${account.name} on ${SITES[account.network].name}`, content);
    });
  }

  for (const route of postRoutes) {
    app.get<{ Params: { id: string } }>(route, (request, reply) => {
      const post = world.posts.find(request.params.id);
      if (!post || !accounts.some(({ id }) => id === post.account.id)) throw pageErrors(world).notFound();
      const comments = commentsOn(world, post);
      const content = html`${postCard(world, post)}
        <section class="card">
          <h2>Simulated comments</h2>
          ${comments.length > 0 ? comments.map(commentRow) : html`<p>The first arrives within a minute.</p>`}
        </section>`;
      return sendPage(world, reply, `Post on ${SITES[post.account.network].name}`, content);
    });
  }
}

function postCard(world: World, post: Post): Html {
  const { likes, comments } = engagementOf(world, post);
  const photo = (media: Attachment) =>
    html`<img
      src="${mediaPath(world, media)}"
      alt="${media.altText || 'Photo without alt text'}"
      loading="lazy"
    />`;
  return html`<article class="card">
    <a class="row" href="${feedPath(world, post.account)}">${accountLabel(world, post.account)}</a>
    ${post.text !== '' && html`<p class="text" dir="auto">${post.text}</p>`}
    ${post.media.length > 0 && html`<div class="photos">${post.media.map(photo)}</div>`}
    <p class="split muted">
      <span>${counted(likes, 'like')} · ${counted(comments, 'comment')}</span>
      <a class="link" href="${postPath(world, post)}">${timeLabel(post.publishedAt)}</a>
    </p>
  </article>`;
}

function commentRow({ author, text, writtenAt }: Comment): Html {
  return html`<div>
    <p class="muted">@${author} · ${timeLabel(writtenAt)}</p>
    <p>${text}</p>
  </div>`;
}
