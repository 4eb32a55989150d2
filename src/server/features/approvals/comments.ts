import { and, eq } from 'drizzle-orm';
import { conflict } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import { notifyWorkspace } from '../notifications/notify-workspace.ts';
import { findPost, record } from '../posts/history.ts';
import { linkTo, nameOf } from '../posts/notify-approvers.ts';
import { postEvents } from '../posts/tables.ts';
import { namePost } from '../posts/tell-owner.ts';
import { inTransaction, type Services } from '../services.ts';
import { lockWorkspace } from '../workspaces/lock-workspace.ts';
import { audience } from './notify-of-verdict.ts';

const MAX_COMMENTS = 200;

/** Tells the post's author, and whoever has had a hand in it. */
export function addComment(outer: Services, actor: Actor, postId: string, text: string): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { db } = services;
    await lockWorkspace(db, actor.workspace.id);
    const { post } = await findPost(db, actor.workspace.id, postId);
    const ofPost = eq(postEvents.postId, postId);
    if ((await db.$count(postEvents, and(ofPost, eq(postEvents.kind, 'comment')))) >= MAX_COMMENTS)
      throw conflict('too_many_notes', `A post can have at most ${MAX_COMMENTS} comments.`);
    await record(services, actor, postId, 'comment', { note: text });

    const involved = await db.selectDistinct({ id: postEvents.authorId }).from(postEvents).where(ofPost);
    await notifyWorkspace(services, actor.workspace.id, {
      topic: 'approval',
      to: audience(actor, [post.authorId, ...involved.map(({ id }) => id)]),
      title: `${await nameOf(services, actor)} commented on a post`,
      body: `${namePost(post.text)}: ${text}`,
      link: linkTo(postId),
    });
  });
}
