import { engagementOf } from '../core/engagement.ts';
import type { Attachment, Format, Post } from '../core/posts.ts';
import { SECOND } from '../core/time.ts';
import type { World } from '../core/world.ts';
import { extrasOf } from '../networks/meta/instagram/extras.ts';
import { findPlace } from '../networks/meta/places.ts';
import { commentSection } from './comments.ts';
import { html, type Html } from './html.ts';
import { accountLabel, counted, timeLabel } from './parts.ts';
import { feedPath, mediaPath, postPath } from './paths.ts';

const FORMAT_NAMES: Partial<Record<Format, string>> = {
  reel: 'Reel',
  story: 'Story',
  video: 'Video',
  short: 'Short',
};

export function postCard(world: World, post: Post, mostThreads: number): Html {
  const { likes, comments } = engagementOf(world, post);
  const parent = world.posts.find(post.replyTo ?? '');
  const audience = post.privacy?.toLowerCase().replaceAll('_', ' ');
  const detail = [
    `@${post.account.handle}`,
    post.format && FORMAT_NAMES[post.format],
    audience,
    post.editedAt && 'Edited',
  ];
  return html`<article class="card">
    <a class="row" href="${feedPath(world, post.account)}"
      >${accountLabel(world, post.account, detail.filter(Boolean).join(' · '))}</a
    >
    ${parent && html`<a class="link muted" href="${postPath(world, parent)}">Continues a thread</a>`}
    ${post.title && html`<h2 dir="auto">${post.title}</h2>`}
    ${post.text !== '' && html`<p class="text" dir="auto">${post.text}</p>`}
    ${post.link && html`<a class="link" rel="noreferrer" href="${post.link}">${post.link}</a>`}
    ${post.media.length > 0 && html`<div class="photos">${post.media.map((item) => mediaElement(world, item, post))}</div>`}
    ${extraLines(post)}
    <p class="split muted">
      <span>${counted(likes, 'like')} · ${counted(comments, 'comment')}</span>
      <a class="link" href="${postPath(world, post)}">${timeLabel(post.publishedAt)}</a>
    </p>
    ${commentSection(world, post, mostThreads)}
  </article>`;
}

function extraLines(post: Post): Html[] {
  const {
    location_id: placeId = '',
    user_tags: tags = [],
    collaborators = [],
    thumb_offset: offset,
  } = extrasOf(post);
  const place = findPlace(placeId);
  const names = (usernames: string[]) => usernames.map((name) => `@${name}`).join(', ');
  return [
    place && `At ${place.name}`,
    tags.length > 0 && `With ${names(tags.map(({ username }) => username))}`,
    collaborators.length > 0 && `Invited to collaborate: ${names(collaborators)}`,
    offset !== undefined && !post.cover && `Cover: the frame at ${offset / SECOND} s`,
  ].flatMap((line) => (line ? html`<p class="muted">${line}</p>` : []));
}

function mediaElement(world: World, media: Attachment, { cover }: Post): Html {
  const source = mediaPath(world, media);
  return media.video
    ? html`<video
        src="${source}"
        aria-label="${media.altText || 'Video'}"
        ${cover && html`poster="${mediaPath(world, cover)}"`}
        preload="metadata"
        controls
        playsinline
      ></video>`
    : html`<img src="${source}" alt="${media.altText || 'Photo without alt text'}" loading="lazy" />`;
}
