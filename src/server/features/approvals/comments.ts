import { and, eq } from 'drizzle-orm';
import { conflict } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import { notifyWorkspace } from '../notifications/notify-workspace.ts';
import { personOf } from '../posts/approval-events.ts';
import { findPost, addToHistory } from '../posts/history.ts';
import { namePost } from '../posts/notify-of-posts.ts';
import { postHistory } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { approvalLink, audience, nameOf } from './notice-parts.ts';

const MAX_COMMENTS = 200;

/** Tells the post's author, and whoever has had a hand in it. */
export function addComment(outer: Services, actor: Actor, postId: string, text: string): Promise<void> {
  return withWorkspaceLock(outer, actor.workspace.id, async (services) => {
    const { db } = services;
    const { post } = await findPost(db, actor.workspace.id, postId);
    const ofPost = eq(postHistory.postId, postId);
    if ((await db.$count(postHistory, and(ofPost, eq(postHistory.kind, 'comment')))) >= MAX_COMMENTS)
      throw conflict('too_many_notes', `A post can have at most ${MAX_COMMENTS} team notes.`);
    await addToHistory(services, actor, postId, 'comment', { note: text });

    const involved = await db.selectDistinct({ id: postHistory.authorId }).from(postHistory).where(ofPost);
    await notifyWorkspace(services, actor.workspace.id, {
      topic: 'approval',
      to: audience(personOf(actor), [post.authorId, ...involved.map(({ id }) => id)]),
      title: `${await nameOf(db, personOf(actor))} left a team note on a post`,
      body: `${namePost(post.text)}: ${text}`,
      link: approvalLink(postId),
    });
  });
}
