import { ownCommentsOn, type Comment } from '../core/comments.ts';
import { engagementOf } from '../core/engagement.ts';
import type { Attachment, Format, Post } from '../core/posts.ts';
import type { World } from '../core/world.ts';
import { html, type Html } from './html.ts';
import { accountLabel, counted, timeLabel } from './parts.ts';
import { feedPath, mediaPath, postPath } from './paths.ts';

const FORMAT_NAMES: Partial<Record<Format, string>> = {
  reel: 'Reel',
  story: 'Story',
  video: 'Video',
  short: 'Short',
};

export function postCard(world: World, post: Post): Html {
  const { likes, comments } = engagementOf(world, post);
  const parent = world.posts.find(post.replyTo ?? '');
  const audience = post.privacy?.toLowerCase().replaceAll('_', ' ');
  const detail = [`@${post.account.handle}`, post.format && FORMAT_NAMES[post.format], audience];
  return html`<article class="card">
    <a class="row" href="${feedPath(world, post.account)}"
      >${accountLabel(world, post.account, detail.filter(Boolean).join(' · '))}</a
    >
    ${parent && html`<a class="link muted" href="${postPath(world, parent)}">Continues a thread</a>`}
    ${post.title && html`<h2 dir="auto">${post.title}</h2>`}
    ${post.text !== '' && html`<p class="text" dir="auto">${post.text}</p>`}
    ${post.link && html`<a class="link" rel="noreferrer" href="${post.link}">${post.link}</a>`}
    ${post.media.length > 0 && html`<div class="photos">${post.media.map((item) => mediaElement(world, item))}</div>`}
    <p class="split muted">
      <span>${counted(likes, 'like')} · ${counted(comments, 'comment')}</span>
      <a class="link" href="${postPath(world, post)}">${timeLabel(post.publishedAt)}</a>
    </p>
    ${ownCommentsOn(world, post).map(commentRow)}
  </article>`;
}

export function commentRow({ author, text, writtenAt }: Comment): Html {
  return html`<div>
    <p class="muted">@${author} · ${timeLabel(writtenAt)}</p>
    <p class="text" dir="auto">${text}</p>
  </div>`;
}

function mediaElement(world: World, media: Attachment): Html {
  const source = mediaPath(world, media);
  return media.video
    ? html`<video
        src="${source}"
        aria-label="${media.altText || 'Video'}"
        preload="metadata"
        controls
        playsinline
      ></video>`
    : html`<img src="${source}" alt="${media.altText || 'Photo without alt text'}" loading="lazy" />`;
}
