import type { Comment } from '../core/comment-store.ts';
import { isOwn, isTopLevel, takesComments } from '../core/comments.ts';
import type { Post } from '../core/posts.ts';
import type { World } from '../core/world.ts';
import { html, type Html } from './html.ts';
import { counted, timeLabel } from './parts.ts';
import { postPath } from './paths.ts';
import { visitorForm } from './visitor-form.ts';

/** A post's latest threads, and the form for another. */
export function commentSection(world: World, post: Post, most: number): Html {
  const threads = world.comments.under(post).filter(isTopLevel);
  const earlier = threads.length - most;
  const action = `${world.root}/comments/${post.id}`;
  return html`${earlier > 0 && html`<a class="link" href="${postPath(world, post)}">${counted(earlier, 'earlier comment')}</a>`}
  ${threads.slice(-most).map((comment) => commentThread(world, comment))}
  ${
    takesComments(post) &&
    html`<details>
      <summary>Comment as a visitor</summary>
      ${visitorForm({ action, label: 'Your comment', button: 'Comment' })}
    </details>`
  }`;
}

export function commentThread(world: World, comment: Comment): Html {
  const replies = world.comments.under(comment);
  const notes = [comment.editedAt && 'Edited', comment.liked && 'Liked', comment.hidden && 'Hidden'];
  return html`<div class="thread" id="comment-${comment.id}">
    ${bubble(
      { name: comment.author.name, text: comment.text, time: comment.writtenAt, isOwn: isOwn(comment) },
      notes.filter(Boolean).join(' · '),
    )}
    ${replies.length > 0 && html`<div class="thread replies">${replies.map((reply) => commentThread(world, reply))}</div>`}
  </div>`;
}

export function bubble(
  said: { name: string; text: string; time: number; isOwn: boolean },
  note: string,
): Html {
  return html`<div class="bubble ${said.isOwn && 'own'}">
    <p>
      <strong><bdi>${said.name}</bdi></strong>
    </p>
    <p class="text" dir="auto">${said.text}</p>
    <p class="muted">${timeLabel(said.time)}${note !== '' && ` · ${note}`}</p>
  </div>`;
}
